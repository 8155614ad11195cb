import { useCountdown } from "../../../ui/use-countdown";
import { say } from "../sentences";

const URGENT_SECONDS = 10;

export function PuzzleClock({ clock, seconds }: { clock: () => number; seconds: number }) {
  const left = useCountdown(clock, 1000 * seconds) ?? 0;
  const isUrgent = left <= URGENT_SECONDS;
  return (
    <>
      <b class={`puzzle-clock ${isUrgent ? "fault" : ""}`} role="timer" aria-label={say.secondsLeft(left)}>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </b>
      <span class="unseen" role="status">
        {isUrgent && say.secondsLeft(URGENT_SECONDS)}
      </span>
    </>
  );
}
