import { useState } from "preact/hooks";
import { SCHEDULE } from "../../generated/puzzles";
import type { Progress } from "../../hosts/progress/progress";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { addMonths, daysOf, formatDay, monthOf, WEEK, weekdayOf } from "./months";
import { say } from "./sentences";

interface CalendarProps {
  progress: Progress;
  today: string;
}

function Day({ day, progress, today }: CalendarProps & { day: string }) {
  const hasMatch = progress.matchDays.includes(day);
  const hasPuzzle = progress.puzzleDays.includes(day);
  const played = [hasMatch && say.match, hasPuzzle && say.puzzle].filter(Boolean);
  const label = [formatDay(day, { day: "numeric", month: "long" }), ...played].join(", ");
  const content = (
    <>
      <span aria-hidden="true">{Number(day.slice(8))}</span>
      <span class="day-marks">
        {hasMatch && <i class="is-match" />}
        {hasPuzzle && <i class="is-puzzle" />}
      </span>
      <span class="unseen">{label}</span>
    </>
  );
  return (
    <li
      class={played.length > 0 ? "is-played" : undefined}
      style={{ gridColumn: String(weekdayOf(day) + 1) }}
    >
      {day >= SCHEDULE.firstDay && day <= today ? (
        <Link to={`/puzzles/${day}`} aria-current={day === today ? "date" : undefined}>
          {content}
        </Link>
      ) : (
        <span>{content}</span>
      )}
    </li>
  );
}

/** Whoever comes back from a day's puzzles finds the month that they left. */
let lastChosenMonth: string | undefined;

/** One month of days played. It counts no streak, and a day without play looks like any other. */
export function Calendar({ progress, today }: CalendarProps) {
  const [chosenMonth, setChosenMonth] = useState(lastChosenMonth);
  const played = [...new Set([...progress.matchDays, ...progress.puzzleDays])].sort();
  // A day that was played stays within reach when the clock is set back.
  const lastMonth = monthOf([today, played.at(-1) ?? today].sort()[1] ?? today);
  const firstMonth = monthOf(SCHEDULE.firstDay);
  const month = chosenMonth ?? monthOf(today);

  function step(count: number) {
    lastChosenMonth = addMonths(month, count);
    setChosenMonth(lastChosenMonth);
  }

  return (
    <section class="calendar stack" aria-label={say.days}>
      <h2>{say.days}</h2>
      <div class="calendar-month">
        <Button
          kind="quiet"
          icon="back"
          label={say.previousMonth}
          disabled={month <= firstMonth}
          onClick={() => step(-1)}
        />
        <h3 aria-live="polite">{formatDay(`${month}-01`, { month: "long", year: "numeric" })}</h3>
        <Button
          kind="quiet"
          icon="next"
          label={say.nextMonth}
          disabled={month >= lastMonth}
          onClick={() => step(1)}
        />
      </div>
      <div class="calendar-week faint" aria-hidden="true">
        {WEEK.map((day) => (
          <span>{formatDay(day, { weekday: "narrow" })}</span>
        ))}
      </div>
      <ul class="calendar-days bare">
        {daysOf(month).map((day) => (
          <Day key={day} day={day} progress={progress} today={today} />
        ))}
      </ul>
      <p class="day-marks faint" aria-hidden="true">
        <i class="is-match" /> {say.match} <i class="is-puzzle" /> {say.puzzle}
      </p>
      <p class="faint">
        {played.length > 0 && say.daysPlayed(played.length)} {say.aboutDays}
      </p>
    </section>
  );
}
