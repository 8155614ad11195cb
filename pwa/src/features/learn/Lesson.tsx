import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameInfo } from "../../contracts/catalogue";
import type { AnyGame } from "../../contracts/game";
import { placesIn } from "../../contracts/host";
import { findGameInfo, gameName, loadGame } from "../../games/registry";
import { interfaceLanguage } from "../../lib/language";
import { navigate } from "../../lib/navigation";
import { useObservable } from "../../lib/observable";
import { randomHex } from "../../lib/random";
import { say as sayCommon } from "../../lib/sentences";
import { deviceStorage } from "../../lib/storage";
import { useLoaded } from "../../lib/use-loaded";
import { lessonPlayers } from "../../table/rules/lesson-players";
import { pageBeforeLesson } from "../../table/rules/LessonLink";
import { Seats } from "../../table/Seats";
import { DraftScope } from "../../ui/board/use-draft";
import { Button } from "../../ui/Button";
import { MessagePage } from "../../ui/MessagePage";
import { HomeLink } from "../../ui/PageHeader";
import { displayNames } from "../../ui/display-names";
import { TranslatableText } from "../../ui/TranslatableText";
import { CoreProgress } from "../shared/CoreProgress";
import { LessonRunner, type LessonState } from "./LessonRunner";
import { loadScript, type Script } from "./script";
import { say } from "./sentences";
import "../../table/table.css";
import "./lesson.css";

/** Feedback hides the top of the board, so it goes once a slow reader has had time to read it. */
const FEEDBACK_MS = 8000;

const stoppedClock = () => 0;

/** Leads back to the match or the form that the learner came from, or else to the game's form. */
function LeaveButton({ game }: { game: string }) {
  const previousPage = pageBeforeLesson();
  const cameFromMatch = previousPage && !previousPage.startsWith("/new/");
  function leave() {
    if (previousPage) history.back();
    else navigate(`/new/${game}`, "replace");
  }
  return (
    <Button kind="primary" onClick={leave}>
      {cameFromMatch ? say.resume : say.play}
    </Button>
  );
}

function Instructions({ game, runner, state }: { game: string; runner: LessonRunner; state: LessonState }) {
  const { index, step, verdict, showsCorrection, refusal } = state;
  const lastIndex = runner.script.steps.length - 1;
  const feedback = refusal?.detail ?? (showsCorrection && (step.ifWrong ?? say.ifWrong));
  useEffect(() => {
    if (!feedback) return;
    const timer = setTimeout(runner.clearFeedback, FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback, runner]);
  return (
    <div class="lesson-teacher">
      <progress aria-label={say.progress} max={lastIndex} value={index} />
      <div role="status">
        <p key={index} class="lesson-sentence">
          <TranslatableText>{verdict === "right" ? say.right : step.say}</TranslatableText>
        </p>
      </div>
      {index === lastIndex ? (
        <LeaveButton game={game} />
      ) : (
        <Button kind={step.right ? "plain" : "primary"} onClick={runner.skipStep}>
          {step.right ? say.showMe : say.next}
        </Button>
      )}
      {feedback && (
        <p class={`lesson-remark ${refusal ? "fault" : ""}`} role="alert">
          <TranslatableText>{feedback}</TranslatableText>
        </p>
      )}
    </div>
  );
}

function LessonTable({ gameInfo, game, script }: { gameInfo: GameInfo; game: AnyGame; script: Script }) {
  const runner = useMemo(() => new LessonRunner(gameInfo.id, script), [gameInfo.id, script]);
  const players = useMemo(() => lessonPlayers(runner.seat, deviceStorage.get("name/0", "")), [runner]);
  const [visitId] = useState(() => randomHex(8));
  useEffect(() => void runner.start(displayNames(players)), [runner, players]);
  const state = useObservable(runner.state);
  if (typeof state === "string") return <MessagePage canRetry>{state}</MessagePage>;
  const sight = state?.match.seats[runner.seat];
  if (!state || !sight) return <MessagePage detail={<CoreProgress />}>{say.loading}</MessagePage>;

  const { index, step, sending = null, verdict, refusal = null } = state;
  const names = displayNames(players);
  const canPlay = step.right !== undefined && sending === null && !verdict;
  const isAided = step.point && !step.isUnaided && !verdict;
  const advised = isAided ? step.right?.[0] : undefined;
  return (
    <main
      class={`table lesson ${sight.reason ? "is-over" : ""}`}
      data-step={index}
      data-decision={index}
      data-can-play={canPlay}
    >
      <header>
        <h1 class="unseen">{say.title(gameName(gameInfo))}</h1>
        <HomeLink />
        <Seats sight={sight} names={names} />
      </header>
      <Instructions game={gameInfo.id} runner={runner} state={state} />
      {/* Each step starts without drafts, since "show me" does not go through the board. */}
      <DraftScope value={`lesson/${visitId}/${index}`}>
        <div class={`table-board seat-${runner.seat}`}>
          <game.Board
            view={sight.view}
            sight={sight}
            seat={runner.seat}
            names={names}
            canPlay={canPlay}
            sending={sending}
            play={runner.play}
            refusal={refusal}
            invalidCells={placesIn(refusal?.facts)}
            hinted={verdict === "right" ? [] : step.point}
            hint={advised ? { move: advised, facts: {} } : undefined}
            clearRefusal={runner.clearFeedback}
            clock={stoppedClock}
          />
        </div>
      </DraftScope>
    </main>
  );
}

const loadLesson = (id: string) => Promise.all([loadGame(id), loadScript(id, interfaceLanguage.value)]);

export default function Lesson({ param }: { param: string }) {
  const lesson = useLoaded(loadLesson, param);
  if (!lesson) return null;
  const [game, script] = lesson;
  const gameInfo = findGameInfo(param);
  if (!gameInfo || !game || !script) return <MessagePage>{sayCommon.noSuchPage}</MessagePage>;
  return <LessonTable gameInfo={gameInfo} game={game} script={script} />;
}
