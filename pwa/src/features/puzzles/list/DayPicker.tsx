import { Button } from "../../../ui/Button";
import { addDays, FIRST_DAY, isDay } from "../days";
import { say } from "../sentences";
import "../../../ui/fields.css";

interface DayPickerProps {
  day: string;
  today: string;
  onChange: (day: string) => void;
}

/** Any day from the first to today. */
export function DayPicker({ day, today, onChange }: DayPickerProps) {
  // A date that is being typed passes through days that have no puzzles.
  function choose(chosen: string) {
    if (isDay(chosen) && FIRST_DAY <= chosen && chosen <= today) onChange(chosen);
  }
  return (
    <div class="puzzle-days">
      <Button
        icon="back"
        label={say.dayBefore}
        disabled={day === FIRST_DAY}
        onClick={() => choose(addDays(day, -1))}
      />
      <input
        type="date"
        class="field"
        aria-label={say.day}
        min={FIRST_DAY}
        max={today}
        value={day}
        required
        onChange={({ currentTarget }) => choose(currentTarget.value)}
        onBlur={({ currentTarget }) => (currentTarget.value = day)}
      />
      <Button
        icon="next"
        label={say.dayAfter}
        disabled={day === today}
        onClick={() => choose(addDays(day, 1))}
      />
    </div>
  );
}
