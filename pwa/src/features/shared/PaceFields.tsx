import { type Bank, DAY_IN_SECONDS as DAY, type Pace, type Speed, speedOf } from "../../contracts/pace";
import { formatDuration } from "../../lib/format-time";
import { Choice } from "../../ui/Choice";
import { Stepper } from "../../ui/Stepper";
import { say } from "./sentences";

const MINUTE = 60;
const HOUR = 3600;
const times = (unit: number, counts: number[]) => counts.map((count) => count * unit);

/** What the steppers offer, in seconds. No increment is larger than the smallest bank. */
const STEPS = {
  live: {
    move: [15, 30, 60, 120, 300],
    bank: times(MINUTE, [1, 2, 3, 5, 10, 15, 20, 30, 45, 60]),
    increment: [0, 1, 2, 3, 5, 10, 15, 30, 60],
  },
  days: {
    move: Array.from({ length: 14 }, (_, index) => (index + 1) * DAY),
    bank: times(DAY, [1, 2, 3, 5, 7, 10, 14, 21, 30]),
    increment: times(HOUR, [0, 1, 2, 4, 8, 12, 24]),
  },
};
const DEFAULTS = {
  live: { secondsPerMove: MINUTE, bank: { seconds: 5 * MINUTE, increment: 3 } },
  days: { secondsPerMove: 3 * DAY, bank: { seconds: 3 * DAY, increment: 12 * HOUR } },
};

function defaultPace(speed: Speed, hasBank: boolean): Required<Pace> {
  if (speed === "none") return { secondsPerMove: null, bank: null };
  return { ...DEFAULTS[speed], ...(hasBank ? { secondsPerMove: null } : { bank: null }) };
}

/** What the fields start with, for each way to count time. Quick pairing offers these, so that both meet. */
export const USUAL_PACES: readonly Pace[] = (["live", "days"] as const).flatMap((speed) => [
  defaultPace(speed, false),
  defaultPace(speed, true),
]);

interface TimeStepperProps {
  label: string;
  steps: readonly number[];
  seconds: number;
  onChange: (seconds: number) => void;
}

function TimeStepper({ label, steps, seconds, onChange }: TimeStepperProps) {
  return (
    <Stepper
      label={label}
      value={steps.indexOf(seconds)}
      text={formatDuration(seconds)}
      min={0}
      max={steps.length - 1}
      onChange={(step) => onChange(steps[step] ?? seconds)}
    />
  );
}

interface BankFieldsProps {
  speed: keyof typeof STEPS;
  bank: Bank;
  onChange: (bank: Bank) => void;
}

function BankFields({ speed, bank, onChange }: BankFieldsProps) {
  return (
    <>
      <TimeStepper
        label={say.bankSize}
        steps={STEPS[speed].bank}
        seconds={bank.seconds}
        onChange={(seconds) => onChange({ ...bank, seconds })}
      />
      <TimeStepper
        label={say.bankIncrement}
        steps={STEPS[speed].increment}
        seconds={bank.increment}
        onChange={(increment) => onChange({ ...bank, increment })}
      />
      <p class="faint">{say.bankAbout(formatDuration(bank.seconds))}</p>
    </>
  );
}

interface PaceFieldsProps {
  pace: Pace;
  onChange: (pace: Required<Pace>) => void;
}

/** How an online match is timed: not at all, by the move, or by a bank for the whole match. */
export function PaceFields({ pace, onChange }: PaceFieldsProps) {
  const { secondsPerMove, bank } = pace;
  const speed = speedOf(pace);
  const speeds = (
    <Choice<Speed>
      label={say.pace}
      choices={(["none", "live", "days"] as const).map((value) => ({ value, text: say.paces[value] }))}
      value={speed}
      onChange={(value) => onChange(defaultPace(value, Boolean(bank)))}
    />
  );
  return (
    <>
      {speeds}
      {speed !== "none" && (
        <>
          <Choice<boolean>
            label={say.timeCounted}
            isLabelHidden
            choices={[
              { value: false, text: say.byMove },
              { value: true, text: say.byBank },
            ]}
            value={Boolean(bank)}
            onChange={(hasBank) => onChange(defaultPace(speed, hasBank))}
          />
          {bank ? (
            <BankFields
              speed={speed}
              bank={bank}
              onChange={(bank) => onChange({ secondsPerMove: null, bank })}
            />
          ) : (
            <TimeStepper
              label={say.eachMove}
              steps={STEPS[speed].move}
              seconds={secondsPerMove ?? 0}
              onChange={(seconds) => onChange({ secondsPerMove: seconds, bank: null })}
            />
          )}
        </>
      )}
    </>
  );
}
