import { callApi } from "../../api/request";
import { PAGE_SIZE, usePagedRequest, useRequest } from "../../api/use-request";
import { findGameInfo, gameName } from "../../games/registry";
import { type OpponentSummary, ReadOpponents, type ScoreFields } from "../../generated/player-operations";
import { ReportButton } from "../../table/report/ReportButton";
import { markedName } from "../../ui/display-names";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Link } from "../../ui/Link";
import { useAction } from "../../ui/use-action";
import { BlockButton } from "../account/BlockButton";
import { readBlocked } from "../account/BlockedPlayers";
import { ListStatus } from "../shared/ListStatus";
import { OnlineLayout } from "../shared/OnlineLayout";
import { say as sayShared } from "../shared/sentences";
import { HistoryTabs } from "./HistoryTabs";
import { say } from "./sentences";

const readOpponents = (cursor: string | null) => callApi(ReadOpponents, { cursor, limit: PAGE_SIZE });

function ScoreRow({ name, score: { won, drawn, lost } }: { name: string; score: ScoreFields }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{won}</td>
      <td>{drawn}</td>
      <td>{lost}</td>
    </tr>
  );
}

interface OpponentCardProps {
  opponent: OpponentSummary;
  isBlocked: boolean;
  onBlocked: () => void;
}

function OpponentCard({ opponent, isBlocked, onBlocked }: OpponentCardProps) {
  const { error, run } = useAction();
  const { id } = opponent.player;
  const name = markedName(opponent.player);
  return (
    <article class="card stack">
      <h2>
        <bdi>{name}</bdi> {isBlocked && <span class="tag">{say.isBlocked}</span>}
      </h2>
      <table class="number-table">
        <thead>
          <tr>
            {[sayShared.game, ...say.tallies].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {opponent.scores.map((score) => {
            const gameInfo = findGameInfo(score.game ?? "");
            return gameInfo && <ScoreRow name={gameName(gameInfo)} score={score} />;
          })}
          {opponent.scores.length > 1 && <ScoreRow name={sayShared.allGames} score={opponent.total} />}
        </tbody>
      </table>
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        {!isBlocked && (
          <Link to={`/challenge/${id}`} class="button primary">
            {say.challenge}
          </Link>
        )}
        <Link to={`/history/${id}`} class="button">
          {say.ourMatches}
        </Link>
        {!isBlocked && <BlockButton id={id} name={name} run={run} onBlocked={onBlocked} />}
        <ReportButton playerId={id} name={name} onBlocked={onBlocked} />
      </footer>
    </article>
  );
}

function OpponentList() {
  const paged = usePagedRequest(readOpponents);
  const blocked = useRequest(readBlocked);
  const opponents = paged.value?.flatMap(({ items }) => items) ?? [];
  return (
    <>
      {opponents.map((opponent) => (
        <OpponentCard
          key={opponent.player.id}
          opponent={opponent}
          isBlocked={blocked.value?.some(({ id }) => id === opponent.player.id) ?? false}
          onBlocked={blocked.reload}
        />
      ))}
      <ListStatus of={paged} empty={!opponents.length && say.noOpponents} />
    </>
  );
}

export default function Opponents() {
  return (
    <OnlineLayout tab="history">
      <HistoryTabs at="opponents" />
      <OpponentList />
    </OnlineLayout>
  );
}
