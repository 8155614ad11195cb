import { ChartFrame } from "../../ui/ChartFrame";
import { formatCount, formatDay } from "./format";
import { say } from "./sentences";

export interface DailyCount {
  /** Such as "2027-01-15". */
  day: string;
  players: number;
}

/** Keeps a first day from filling the chart's whole width. */
const FEWEST_COLUMNS = 7;

/** The smallest even number from `most` on that has two leading digits at most, so that its half is whole. */
function topOfScale(most: number): number {
  const step = Math.max(2, 10 ** (String(most).length - 2));
  return Math.max(step, Math.ceil(most / step) * step);
}

function DailyTable({ days }: { days: readonly DailyCount[] }) {
  return (
    <table class="number-table">
      <thead>
        <tr>
          <th scope="col">{say.day}</th>
          <th scope="col">{say.tabs.players}</th>
        </tr>
      </thead>
      <tbody>
        {[...days].reverse().map(({ day, players }) => (
          <tr>
            <th scope="row">{formatDay(day)}</th>
            <td>{formatCount(players)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A bar for each day, oldest first. */
export function DailyChart({ days }: { days: readonly DailyCount[] }) {
  const [first] = days;
  const today = days.at(-1);
  if (!first || !today) return null;
  const peak = days.reduce((best, each) => (each.players >= best.players ? each : best));
  const top = topOfScale(peak.players);
  const columns = Math.max(days.length, FEWEST_COLUMNS);
  const emptyColumns = columns - days.length;
  const summary = say.activeSummary(
    formatCount(today.players),
    formatCount(peak.players),
    formatDay(peak.day),
  );
  return (
    <>
      <ChartFrame
        description={say.chartOf(formatDay(first.day), summary)}
        scale={[top, top / 2, 0].map((count) => formatCount(count))}
        start={formatDay(today.day, columns - 1)}
        end={formatDay(today.day)}
        width={columns}
        height={top}
      >
        {days.map(({ day, players }, index) => (
          <rect
            class="daily-bar"
            x={emptyColumns + index + 0.1}
            y={top - players}
            width={0.8}
            height={players}
          >
            <title>{`${formatDay(day)}: ${formatCount(players)}`}</title>
          </rect>
        ))}
      </ChartFrame>
      <p aria-hidden="true">{summary}</p>
      <details>
        <summary>{say.dayByDay}</summary>
        <DailyTable days={days} />
      </details>
    </>
  );
}
