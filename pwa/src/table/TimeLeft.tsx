import { useCountdown } from "../ui/use-countdown";
import { formatTimeSpan } from "./describe";

interface TimeLeftProps {
  clock: () => number;
  until: number | null;
  isPaused?: boolean;
}

export function TimeLeft({ clock, until, isPaused }: TimeLeftProps) {
  const seconds = useCountdown(clock, until);
  return seconds === null ? null : (
    <small role="timer" class={isPaused ? "paused" : undefined}>
      {formatTimeSpan(seconds)}
    </small>
  );
}
