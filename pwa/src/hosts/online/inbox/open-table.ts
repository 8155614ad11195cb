/** What the open table tells the inbox. */
import { Observable } from "../../../lib/observable";

/**
 * The match of the open table. The server sends no inbox for its moves: the table caches each state, and
 * `displayed.ts` corrects the inbox from the cache.
 */
export const mutedMatchId = new Observable<string | null>(null);

/** Returns the function that undoes it. */
export function muteInInbox(id: string): () => void {
  mutedMatchId.value = id;
  return () => {
    if (mutedMatchId.value === id) mutedMatchId.value = null;
  };
}

/** What a table showed last. The server may hear of it only once the player has left for the inbox. */
export const lastSeen = new Observable<{ matchId: string; version: number } | null>(null);
