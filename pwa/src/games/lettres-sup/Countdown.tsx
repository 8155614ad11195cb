import { useCountdown } from "../../ui/use-countdown";
import { say } from "./sentences";

const URGENT_SECONDS = 10;
/** A race has a time limit only so that it cannot stall, so its countdown shows only near the end. */
export const RACE_WARNING_SECONDS = 60;

interface CountdownProps {
  clock: () => number;
  until: number | null;
  /** It stays out of sight while more seconds than this are left. */
  from?: number;
}

export function Countdown({ clock, until, from = Infinity }: CountdownProps) {
  const seconds = useCountdown(clock, until);
  if (seconds === null || seconds > from) return null;
  return (
    <span
      class={`school-clock ${seconds <= URGENT_SECONDS ? "fault" : ""}`}
      role="timer"
      aria-label={say.secondsLeft(seconds)}
    >
      {seconds} s
    </span>
  );
}
