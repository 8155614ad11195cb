/** Sets the inbox on screen: the server's, corrected by what this device has played or received since. */
import { inbox } from "../../../api/inbox";
import type { InboxPage } from "../../../generated/player-operations";
import { clearCacheInMemory, lastCachedId, newerCachedMatch } from "../match-cache";
import { outbox, queuedMoveFor } from "../outbox";
import { cachedInbox, cacheInbox, type InboxSnapshot } from "./cache";
import { lastSeen } from "./open-table";
import { isMyTurn } from "./turns";

/** The inbox on screen, before its corrections. */
let snapshot: InboxSnapshot | null = null;

function withLocalChanges({ page, receivedAt }: InboxSnapshot): InboxPage {
  const matches = page.matches.map((summary) => {
    const match = { ...summary, ...newerCachedMatch(summary, receivedAt) };
    const seen = lastSeen.value;
    if (seen?.matchId === match.id) match.seenVersion = Math.max(match.seenVersion ?? 0, seen.version);
    return { ...match, isQueued: isMyTurn(match) && queuedMoveFor(match) !== undefined };
  });
  // The server's count also covers pages that are not here, so it is adjusted and not made again.
  const turnsGained = matches.filter(isMyTurn).length - page.matches.filter(isMyTurn).length;
  return { ...page, matches, turnCount: page.turnCount + turnsGained };
}

function publish(): void {
  inbox.value = snapshot && withLocalChanges(snapshot);
}

/** A change of player empties `inbox`, and the last player's snapshot must not fill it again. */
function publishIfShown(): void {
  if (snapshot && inbox.value) publish();
}

outbox.watch(publishIfShown);
lastCachedId.watch(publishIfShown);
lastSeen.watch(publishIfShown);

export function showInbox(received: InboxSnapshot): void {
  snapshot = received;
  cacheInbox(received);
  publish();
}

/** For when the server cannot be reached. An inbox that is on screen stays. */
export function showCachedInbox(): void {
  if (!inbox.value) snapshot = cachedInbox();
  publish();
}

export function clearInbox(): void {
  snapshot = null;
  clearCacheInMemory();
  cacheInbox(null);
  publish();
}
