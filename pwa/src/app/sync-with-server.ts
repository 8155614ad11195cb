import { countToAnswer, inbox } from "../api/inbox";
import { isTokenRefused, player } from "../api/player";
import { renewPushes } from "../api/pushes";
import { sendQueuedReports } from "../api/reports";
import { keepTimeZoneCurrent } from "../api/time-zone";
import { keepFirstAttemptsSent } from "../hosts/online/first-attempts";
import { refetchPositions } from "../hosts/online/inbox/prefetch";
import { followInbox } from "../hosts/online/inbox/subscription";
import { interfaceLanguage } from "../lib/language";
import { pendingUpdate } from "../lib/service-worker";

function updateBadge(): void {
  const hasNoPlayer = !player.value || isTokenRefused.value;
  // While a player's inbox loads, the badge keeps its count from the last visit.
  if (!hasNoPlayer && !inbox.value) return;
  navigator.setAppBadge(hasNoPlayer ? 0 : countToAnswer(inbox.value)).catch(() => undefined);
}

function keepBadgeCurrent(): void {
  if (!("setAppBadge" in navigator)) return;
  for (const source of [inbox, player, isTokenRefused]) source.watch(updateBadge);
}

/** Renews the push subscription now, and at each change of player or language. */
function keepPushesCurrent(): void {
  let renewedFor: string | undefined;
  function renewIfChanged() {
    const current = JSON.stringify([player.value?.token, interfaceLanguage.value]);
    if (current !== renewedFor) renewPushes();
    renewedFor = current;
  }
  player.watch(renewIfChanged);
  interfaceLanguage.watch(renewIfChanged);
}

/** Keeps the inbox, the badge on the app's icon and the push subscription up to date. */
export function startSyncWithServer(): void {
  followInbox();
  keepBadgeCurrent();
  keepPushesCurrent();
  keepTimeZoneCurrent();
  keepFirstAttemptsSent();
  sendQueuedReports();
  addEventListener("online", sendQueuedReports);
  pendingUpdate.watch((waitingVersion) => {
    if (waitingVersion) refetchPositions();
  });
}
