/** Follows the inbox of whoever the device's player is. */
import { checkToken } from "../../../api/account";
import { inbox } from "../../../api/inbox";
import { isTokenRefused, player } from "../../../api/player";
import { syncClockFromMatch } from "../../../api/server-time";
import { subscribe } from "../../../api/reconnecting-socket";
import { FollowInbox, type InboxPage } from "../../../generated/player-operations";
import { Observable } from "../../../lib/observable";
import { clearInbox, showCachedInbox } from "./displayed";
import { lastSeen, mutedMatchId } from "./open-table";
import { cancelPrefetch, prefetchThenShow } from "./prefetch";

export const INBOX_PAGE_SIZE = 25;
/** A poor network gives no error, only silence. After this long the cached inbox is shown. */
const FIRST_PAGE_TIMEOUT_MS = 3000;

/** True while the inbox on screen may be out of date. */
export const isInboxStale = new Observable(false);

function markStale(): void {
  isInboxStale.value = true;
  if (!isTokenRefused.value) showCachedInbox();
}

/** Returns the function that ends the subscription. */
function subscribeToInbox(token: string): () => void {
  let firstPageTimer: number | undefined;
  let isFirstPage = true;
  let hasJustFailed = false;

  function awaitFirstPage() {
    isFirstPage = true;
    clearTimeout(firstPageTimer);
    if (!navigator.onLine) {
      markStale();
      return;
    }
    isInboxStale.value = false;
    if (!inbox.value) firstPageTimer = setTimeout(markStale, FIRST_PAGE_TIMEOUT_MS);
  }

  function syncClock(page: InboxPage, requestedAt: number) {
    const begun = page.matches.find(({ elapsed }) => elapsed);
    if (begun) syncClockFromMatch(begun, requestedAt);
    // With no match to tell the time, the `Date` header of any request does.
    else if (isFirstPage) void checkToken();
  }

  function onData({ inbox: page }: FollowInbox, requestedAt: number) {
    clearTimeout(firstPageTimer);
    syncClock(page, requestedAt);
    isFirstPage = false;
    hasJustFailed = false;
    prefetchThenShow(page, token);
    isInboxStale.value = false;
    isTokenRefused.value = false;
  }

  function onInterrupted() {
    markStale();
    // A socket does not always say why it fails, so from the second failure on a request checks the token.
    if (hasJustFailed && navigator.onLine) void checkToken();
    hasJustFailed = true;
    isFirstPage = true;
  }

  awaitFirstPage();
  const subscriber = { onData, onInterrupted, onRestart: awaitFirstPage };
  let unsubscribe: (() => void) | undefined;
  const unwatch = mutedMatchId.watch((id) => {
    // The new stream comes first, since the socket closes with its last one.
    const endFormer = unsubscribe;
    unsubscribe = subscribe(FollowInbox, { limit: INBOX_PAGE_SIZE, mutedMatchId: id }, subscriber);
    endFormer?.();
  });
  return () => {
    clearTimeout(firstPageTimer);
    unwatch();
    unsubscribe?.();
  };
}

/** Call it once. It runs for as long as the page is open. */
export function followInbox(): void {
  let token: string | undefined;
  let unsubscribe: (() => void) | undefined;

  function stop() {
    unsubscribe?.();
    unsubscribe = undefined;
    cancelPrefetch();
  }

  function start() {
    if (token) unsubscribe ??= subscribeToInbox(token);
  }

  player.watch((current) => {
    if (current?.token === token) return;
    token = current?.token;
    lastSeen.value = null;
    stop();
    if (token) start();
    else clearInbox();
  });
  isTokenRefused.watch((isRefused) => {
    if (!isRefused) return;
    stop();
    clearInbox();
  });
  // A refused token is tried again at these moments, since a server restored from a backup may accept it.
  addEventListener("online", start);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) start();
  });
}
