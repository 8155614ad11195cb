import type { StoredAttempt } from "./stored-attempts";

/**
 * Milliseconds since the player started the clock, or 0 until then.
 *
 * The device's date covers the time for which the page was closed or asleep. The page's own timer covers a date
 * that is set back. So the clock never goes back, and never stands still while the page is open.
 */
export function clockOf({ startedAt, spent }: StoredAttempt): () => number {
  if (startedAt === null) return () => 0;
  let reading = spent;
  let readAt = performance.now();
  return () => {
    const now = performance.now();
    reading = Math.max(reading + now - readAt, Date.now() - startedAt);
    readAt = now;
    return reading;
  };
}
