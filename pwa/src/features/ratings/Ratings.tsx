import { useCallback, useState } from "preact/hooks";
import { callApi } from "../../api/request";
import { PAGE_SIZE, usePagedRequest, useRequest } from "../../api/use-request";
import { findGameInfo, gameName } from "../../games/registry";
import { type RatingEntry, ReadLeaderboard, ReadRatings } from "../../generated/player-operations";
import { ReportButton } from "../../table/report/ReportButton";
import { ProfileLink } from "../account/ProfileLink";
import { readMe } from "../account/read-me";
import { GameSelect } from "../shared/GameSelect";
import { ListStatus } from "../shared/ListStatus";
import { OnlineLayout } from "../shared/OnlineLayout";
import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";

const DEFAULT_GAME = "morpion";

async function readMyRatings() {
  const me = await readMe();
  return me ? (await callApi(ReadRatings, { playerId: me.id })).items : [];
}

interface RatingRow {
  name: string;
  rating: number;
  matches: number;
  isMine?: boolean;
  player?: { id: string; name: string };
}

function RatingTable({ title, rows }: { title: string; rows: RatingRow[] }) {
  if (!rows.length) return null;
  return (
    <div class="card">
      <table class="number-table">
        <thead>
          <tr>
            {[title, say.rating, say.matchCount].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, rating, matches, isMine, player }) => (
            <tr aria-current={isMine ? "true" : undefined}>
              <th scope="row">
                <div class="card-line">
                  {name}
                  {player && !isMine && <ReportButton playerId={player.id} name={player.name} />}
                </div>
              </th>
              <td>{rating}</td>
              <td>{matches}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Leaderboard({ game, me }: { game: string; me?: string }) {
  const paged = usePagedRequest(
    useCallback((cursor) => callApi(ReadLeaderboard, { game, cursor, limit: PAGE_SIZE }), [game]),
  );
  const rows = (paged.value ?? [])
    .flatMap(({ items }) => items)
    .map(({ player, ...rest }, index) => ({
      ...rest,
      player,
      name: `${index + 1}. ${player.name}`,
      isMine: player.id === me,
    }));
  return (
    <>
      <RatingTable title={say.player} rows={rows} />
      <ListStatus of={paged} empty={!rows.length && say.emptyLeaderboard} />
    </>
  );
}

/** What the player still lacks to be on a game's leaderboard, if anything. */
function StillNeeded({ rating }: { rating?: RatingEntry }) {
  if (rating && !rating.matchesNeeded) return null;
  return <p>{rating ? say.toJoin(rating.matchesNeeded, rating.opponentsNeeded) : say.howToJoin}</p>;
}

export default function Ratings() {
  const mine = useRequest(readMyRatings);
  const [chosen, setChosen] = useState<string>();
  const ratings = mine.value ?? [];
  const game = chosen ?? ratings[0]?.game ?? DEFAULT_GAME;
  const rows = ratings.flatMap((rating) => {
    const gameInfo = findGameInfo(rating.game);
    return gameInfo ? { rating: rating.rating, matches: rating.matches, name: gameName(gameInfo) } : [];
  });
  return (
    <OnlineLayout tab="ratings" isPublic>
      <section class="stack" aria-label={say.myRatings}>
        <h2>{say.myRatings}</h2>
        <RatingTable title={sayShared.game} rows={rows} />
        <p class="faint">{say.ratingsHow}</p>
        {ratings.length > 0 && <ProfileLink />}
        <ListStatus of={mine} />
      </section>
      <section class="stack" aria-label={say.leaderboard}>
        <h2>{say.leaderboard}</h2>
        <GameSelect game={game} onChange={setChosen} />
        {mine.value && <StillNeeded rating={ratings.find((rating) => rating.game === game)} />}
        {mine.value && <Leaderboard key={game} game={game} me={ratings[0]?.player.id} />}
        <p class="faint">{say.whatCounts}</p>
      </section>
    </OnlineLayout>
  );
}
