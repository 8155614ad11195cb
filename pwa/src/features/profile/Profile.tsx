import { useEffect, useState } from "preact/hooks";
import { callApi } from "../../api/request";
import { useRequest } from "../../api/use-request";
import { findGameInfo, gameName } from "../../games/registry";
import { type GameStatsFields, ReadMyStats } from "../../generated/player-operations";
import { Choice } from "../../ui/Choice";
import { ListStatus } from "../shared/ListStatus";
import { OnlineLayout } from "../shared/OnlineLayout";
import { RatingChart } from "./RatingChart";
import { matchesIn, ResultsTable } from "./ResultsTable";
import { say } from "./sentences";
import "../../ui/fields.css";
import "./profile.css";

const OPPONENTS = ["againstPeople", "againstBots"] as const;
/** The server counts a long history a piece at a time, once for each request. */
const COUNT_ON_AFTER_MS = 500;

type NamedStats = GameStatsFields & { name: string };

const readMyStats = () => callApi(ReadMyStats, {});

function RatingsOverTime({ games }: { games: readonly NamedStats[] }) {
  const rated = games.filter(({ ratings }) => ratings.length > 0);
  const [chosen, setChosen] = useState<string>();
  const shown = rated.find(({ game }) => game === chosen) ?? rated[0];
  return (
    <section class="card stack">
      <h2>{say.ratings}</h2>
      {!shown && <p class="faint">{say.noRating}</p>}
      {shown && rated.length === 1 && <p>{shown.name}</p>}
      {rated.length > 1 && (
        <select
          class="field"
          aria-label={say.ratedGame}
          value={shown?.game}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {rated.map(({ game, name }) => (
            <option value={game}>{name}</option>
          ))}
        </select>
      )}
      {shown && <RatingChart gameName={shown.name} points={shown.ratings} />}
    </section>
  );
}

function Results({ games }: { games: readonly NamedStats[] }) {
  const hasPlayedPeople = games.some(({ againstPeople }) => matchesIn(againstPeople) > 0);
  const [against, setAgainst] = useState(OPPONENTS[hasPlayedPeople ? 0 : 1]);
  const rows = games.map((each) => ({ name: each.name, ...each[against] })).filter(matchesIn);
  return (
    <section class="card stack">
      <h2>{say.results}</h2>
      <Choice
        label={say.against}
        choices={OPPONENTS.map((value) => ({ value, text: say.opponents[value] }))}
        value={against}
        onChange={setAgainst}
      />
      {rows.length ? <ResultsTable rows={rows} /> : <p class="faint">{say.noResult[against]}</p>}
    </section>
  );
}

function Stats() {
  const request = useRequest(readMyStats);
  const { value: stats, error, reload } = request;
  useEffect(() => {
    if (!stats || stats.isComplete) return;
    const timer = setTimeout(reload, COUNT_ON_AFTER_MS);
    return () => clearTimeout(timer);
  }, [stats, reload]);

  if (!stats || error) return <ListStatus of={request} />;
  if (!stats.isComplete) {
    return (
      <p class="list-message handwritten" role="status">
        {say.counting}
      </p>
    );
  }
  const games = stats.games.flatMap((each) => {
    const gameInfo = findGameInfo(each.game);
    return gameInfo ? { ...each, name: gameName(gameInfo) } : [];
  });
  return (
    <>
      {games.length > 0 && <RatingsOverTime games={games} />}
      {games.length > 0 && <Results games={games} />}
      <ListStatus of={request} empty={!games.length && say.noMatch} />
      <p class="faint">
        {say.whatCounts} {say.onlyYou}
      </p>
    </>
  );
}

export default function Profile() {
  return (
    <OnlineLayout tab="account" title={say.title}>
      <Stats />
    </OnlineLayout>
  );
}
