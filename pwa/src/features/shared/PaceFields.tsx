import { formatDuration } from "../../lib/format-time";
import { Choice } from "../../ui/Choice";
import { Stepper } from "../../ui/Stepper";
import { say } from "./sentences";

const DAY = 86_400;
const SECONDS_BY_PACE = {
  none: [null],
  live: [15, 30, 60, 120, 300],
  days: Array.from({ length: 14 }, (_, index) => (index + 1) * DAY),
} satisfies Record<string, (number | null)[]>;
const DEFAULT_SECONDS = { none: null, live: 60, days: 3 * DAY };

type Pace = keyof typeof SECONDS_BY_PACE;

export function paceOf(secondsPerMove: number | null): Pace {
  if (secondsPerMove === null) return "none";
  return secondsPerMove < DAY ? "live" : "days";
}

interface PaceFieldsProps {
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}

/** The time for a move in an online match. */
export function PaceFields({ seconds, onChange }: PaceFieldsProps) {
  const pace = paceOf(seconds);
  const steps: (number | null)[] = SECONDS_BY_PACE[pace];
  return (
    <>
      <Choice<Pace>
        label={say.pace}
        choices={(["none", "live", "days"] as const).map((value) => ({ value, text: say.paces[value] }))}
        value={pace}
        onChange={(value) => onChange(DEFAULT_SECONDS[value])}
      />
      {seconds !== null && (
        <Stepper
          label={say.eachMove}
          value={steps.indexOf(seconds)}
          text={formatDuration(seconds)}
          min={0}
          max={steps.length - 1}
          onChange={(step) => onChange(steps[step] ?? null)}
        />
      )}
    </>
  );
}
