import { useEffect } from "preact/hooks";
import { isTokenRefused, player } from "../../api/player";
import { GAMES } from "../../games/registry";
import { countEarlierSaves } from "../../hosts/local/earlier-saves";
import { localDay } from "../../hosts/progress/progress";
import { progress as storedProgress } from "../../hosts/progress/store";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { Link } from "../../ui/Link";
import { PageHeader } from "../../ui/PageHeader";
import { ProgressUnstored } from "../shared/ProgressUnstored";
import { Calendar } from "./Calendar";
import { FormerProgress } from "./FormerProgress";
import { GameRecords } from "./GameRecords";
import { say } from "./sentences";
import { suggest } from "./suggestion";
import { SuggestionCard } from "./SuggestionCard";
import "./progress.css";

const GAME_IDS = GAMES.map(({ id }) => id);

export default function Progress() {
  const progress = useObservable(storedProgress);
  const hasPlayer = useObservable(player) !== null;
  const isRefused = useObservable(isTokenRefused);
  const today = localDay(Date.now());
  useEffect(() => void countEarlierSaves(), []);
  return (
    <main class="page progress-page">
      <PageHeader title={sayCommon.progress} />
      <ProgressUnstored />
      <SuggestionCard suggestion={suggest(progress, GAME_IDS, today)} />
      <Calendar progress={progress} today={today} />
      <GameRecords progress={progress} />
      <p class="faint">{hasPlayer && !isRefused ? say.keptOnline : say.keptHere}</p>
      <Link to="/saves" class="button">
        {sayCommon.saves}
      </Link>
      <FormerProgress />
    </main>
  );
}
