import { useEffect } from "preact/hooks";
import { useCountdown } from "../ui/use-countdown";
import { formatTimeSpan } from "./describe";
import { say } from "./sentences";
import { playSound } from "./sounds";
import "./bank-clock.css";

const LEAST_WARNING_SECONDS = 10;

/** Short enough for one of eight seats: "4:05", "5h08", "2d23h" or "14d". */
function formatClock(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (count: number) => String(count % 60).padStart(2, "0");
  const days = Math.floor(hours / 24);
  if (days) return say.daysAndHours(days, days < 10 ? hours % 24 : 0);
  return hours ? `${hours}h${twoDigits(minutes)}` : `${minutes}:${twoDigits(seconds)}`;
}

interface BankClockProps {
  clock: () => number;
  /** On that clock, while the seat is to act. */
  deadline: number | null;
  /** What the bank holds while it stands still, in milliseconds. */
  held: number;
  /** What it began with, in seconds. */
  size: number;
  isPaused: boolean;
  isOwn: boolean;
}

/** One seat's bank. It is low in its last tenth, and its own player is then warned at each turn. */
export function BankClock({ clock, deadline, held, size, isPaused, isOwn }: BankClockProps) {
  const isRunning = deadline !== null && !isPaused;
  const seconds = useCountdown(clock, deadline) ?? Math.ceil(held / 1000);
  const isLow = seconds <= Math.max(LEAST_WARNING_SECONDS, size / 10);
  const warns = isLow && isRunning && isOwn;
  useEffect(() => {
    if (warns) playSound("lowTime");
  }, [warns]);
  return (
    <>
      <small
        role="timer"
        aria-label={say.inBank(formatTimeSpan(seconds))}
        class={`bank-clock ${isRunning ? "running" : ""} ${isLow ? "low" : ""}`}
      >
        {formatClock(seconds)}
      </small>
      {warns && (
        <span role="alert" class="unseen">
          {say.lowTime}
        </span>
      )}
    </>
  );
}
