/** A tournament's next round starts with the last move of the one before. Its result must still be seen. */

/** Short, since the clocks of the next match are running. */
const PAUSE_MS = 5000;

const pauseEnds = new Map<string, number>();

/** The pause begins at the first call for a match that is over. Returns what is left of it, in milliseconds. */
export function pauseOnResult(matchId: string): number {
  const endsAt = pauseEnds.get(matchId) ?? Date.now() + PAUSE_MS;
  pauseEnds.set(matchId, endsAt);
  return endsAt - Date.now();
}
