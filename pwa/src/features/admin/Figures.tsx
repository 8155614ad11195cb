import { useRequest } from "../../api/use-request";
import { type FiguresFields, ReadFigures } from "../../generated/admin-operations";
import { formatDateTime } from "../../lib/format-time";
import { Link } from "../../ui/Link";
import { ListStatus } from "../shared/ListStatus";
import { say as sayShared } from "../shared/sentences";
import { DailyChart } from "./DailyChart";
import { formatCount, nameOfGame } from "./format";
import { say } from "./sentences";
import { callAsAdmin } from "./session";

const DAYS = 30;
const TOTALS = ["players", "matchesWaiting", "matchesInPlay", "matchesFinished"] as const;

const readFigures = () => callAsAdmin(ReadFigures, { days: DAYS });

/** The most played first, each with a bar under its name. */
function GameTable({ games }: { games: FiguresFields["matchesByGame"] }) {
  const rows = games.map((row) => ({ ...row, total: row.inPlay + row.finished }));
  rows.sort((one, other) => other.total - one.total);
  const most = Math.max(1, ...rows.map(({ total }) => total));
  return (
    <table class="number-table">
      <thead>
        <tr>
          {[sayShared.game, say.inPlayColumn, say.finishedColumn].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ game, inPlay, finished, total }) => (
          <tr>
            <th scope="row">
              {nameOfGame(game)}
              <svg class="game-bar" viewBox={`0 0 ${most} 1`} preserveAspectRatio="none" aria-hidden="true">
                <rect width={total} height={1} />
              </svg>
            </th>
            <td>{formatCount(inPlay)}</td>
            <td>{formatCount(finished)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Figures() {
  const request = useRequest(readFigures);
  const figures = request.value;
  if (!figures) return <ListStatus of={request} />;
  return (
    <>
      {figures.waitingBots > 0 && (
        <Link to="/admin/bots" class="button primary">
          {say.bots.waitingCount(formatCount(figures.waitingBots))}
        </Link>
      )}
      <dl class="admin-totals">
        {TOTALS.map((total) => (
          <div class="card">
            <dt class="faint">{say.totals[total]}</dt>
            <dd class="handwritten">{formatCount(figures[total])}</dd>
          </div>
        ))}
      </dl>
      <section class="card stack">
        <h2>{say.activeByDay}</h2>
        <DailyChart days={figures.activeByDay} />
      </section>
      <section class="card stack">
        <h2>{say.matchesByGame}</h2>
        <GameTable games={figures.matchesByGame} />
      </section>
      <p class="faint">{say.countedAt(formatDateTime(figures.countedAt))}</p>
    </>
  );
}
