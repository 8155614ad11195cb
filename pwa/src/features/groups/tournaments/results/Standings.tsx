import { say as sayGroup } from "../../sentences";
import { describeRound, formatPoints } from "../describe";
import { say } from "../sentences";
import { type Entrant, hasPodium, TIE_BREAKS, type Tournament } from "../tournament";
import "../../standings-table.css";

interface StandingsProps {
  tournament: Tournament;
  rows: readonly Entrant[];
  /** Without it, a name is not a button. */
  onPick?: (entrant: Entrant) => void;
}

/** How far they have come in a knockout. */
function describeRun(tournament: Tournament, { eliminatedIn }: Entrant): string {
  if (eliminatedIn) return describeRound(tournament, eliminatedIn);
  return hasPodium(tournament) ? say.winner : say.stillIn;
}

function RankedName({ entrant: { rank, points, name, isWithdrawn } }: { entrant: Entrant }) {
  return (
    <span class={`standing-name ${isWithdrawn ? "is-away" : ""}`}>
      <span class={`standing-rank ${rank === 1 && points > 0 ? "is-first" : ""}`}>{rank}</span>
      <span>
        <bdi translate={false}>{name}</bdi> {isWithdrawn && <small>{say.withdrawn}</small>}
      </span>
    </span>
  );
}

export function Standings({ tournament, rows, onPick }: StandingsProps) {
  const [tieBreak] = TIE_BREAKS[tournament.format];
  return (
    <table class="number-table standings-table" aria-label={say.tabs.standings}>
      <thead>
        <tr>
          <th scope="col">{sayGroup.columns.name}</th>
          {tieBreak && <th scope="col">{say.tieBreak}</th>}
          <th scope="col">{tieBreak ? sayGroup.columns.points : say.reached}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((entrant) => (
          <tr key={entrant.seed} aria-current={entrant.isMe || undefined}>
            <th scope="row">
              {onPick ? (
                <button type="button" onClick={() => onPick(entrant)}>
                  <RankedName entrant={entrant} />
                </button>
              ) : (
                <RankedName entrant={entrant} />
              )}
            </th>
            {tieBreak && (
              <td>
                <small>{formatPoints(entrant[tieBreak])}</small>
              </td>
            )}
            <td>
              {tieBreak ? (
                <b>{formatPoints(entrant.points)}</b>
              ) : (
                <small>{describeRun(tournament, entrant)}</small>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
