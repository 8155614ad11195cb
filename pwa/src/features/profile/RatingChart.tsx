import { formatDate, formatDateTime } from "../../lib/format-time";
import { interfaceLanguage } from "../../lib/language";
import { ChartFrame } from "../../ui/ChartFrame";
import { type RatingPoint, scaleOf } from "./chart-scale";
import { say } from "./sentences";

/** With more, the dots would hide the line, and only the last has one. */
const MOST_DOTS = 20;

/** Without the year, so that both ends of the chart fit on one line of a small phone. */
const formatTime = (moment: string, day?: Intl.DateTimeFormatOptions) =>
  new Date(moment).toLocaleString(interfaceLanguage.value, { ...day, hour: "numeric", minute: "2-digit" });

function PointsTable({ points }: { points: readonly RatingPoint[] }) {
  return (
    <table class="number-table">
      <thead>
        <tr>
          <th scope="col">{say.when}</th>
          <th scope="col">{say.points}</th>
        </tr>
      </thead>
      <tbody>
        {[...points].reverse().map(({ at, rating }) => (
          <tr>
            <th scope="row">{formatDateTime(at)}</th>
            <td>{rating}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One game's rating over time, oldest first, with the same figures as a table. */
export function RatingChart({ gameName, points }: { gameName: string; points: readonly RatingPoint[] }) {
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) return null;
  const best = Math.max(...points.map(({ rating }) => rating));
  const { lines, places } = scaleOf(points);
  const dotted = places.length > MOST_DOTS ? places.slice(-1) : places;
  const since = formatDate(first.at);
  const isOneDay = since === formatDate(last.at);
  return (
    <>
      <dl class="rating-figures handwritten">
        <div>
          <dt class="faint">{say.now}</dt>
          <dd>{last.rating}</dd>
        </div>
        <div>
          <dt class="faint">{say.best}</dt>
          <dd>{best}</dd>
        </div>
      </dl>
      <ChartFrame
        description={say.chartOf(gameName, String(first.rating), since, String(last.rating), String(best))}
        scale={lines.map(String)}
        start={isOneDay ? formatTime(first.at, { day: "numeric", month: "short" }) : since}
        end={isOneDay ? formatTime(last.at) : formatDate(last.at)}
        width={100}
        height={100}
      >
        <polyline class="rating-line" points={places.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {/* A tiny line stays a round dot however the chart is stretched. WebKit stretches one of no length. */}
        <path class="rating-line rating-dots" d={dotted.map(({ x, y }) => `M${x} ${y}h0.01`).join("")} />
      </ChartFrame>
      <details>
        <summary>{say.asTable}</summary>
        <PointsTable points={points} />
      </details>
    </>
  );
}
