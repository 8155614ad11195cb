import type { ComponentType } from "preact";
import { syncCookie } from "../api/cookie-sync";
import { player } from "../api/player";
import { followPlayerOfOtherTabs, restorePlayer } from "../api/player-session";
import { Observable } from "../lib/observable";

/** What quick pairing shows above every screen. Null until the device has a player, and its code has loaded. */
export const topBar = new Observable<{ Bar: ComponentType } | null>(null);

function syncPlayerWithCookie(): void {
  void restorePlayer();
  syncCookie();
}

/** A device that only plays locally never loads the code of the inbox and the socket. */
function followInboxOnceSignedIn(): void {
  let isStarted = false;
  player.watch((current) => {
    if (!current || isStarted) return;
    isStarted = true;
    Promise.all([
      import("./sync-with-server"),
      import("../hosts/progress/sync"),
      import("../features/pairing/start"),
    ]).then(
      ([{ startSyncWithServer }, { startProgressSync }, { SeekBar, startPairing }]) => {
        startSyncWithServer();
        startProgressSync();
        startPairing();
        topBar.value = { Bar: SeekBar };
      },
      () => (isStarted = false),
    );
  });
}

/** Starts what runs behind every screen when the app has a server. */
export function startOnlineSession(): void {
  followPlayerOfOtherTabs();
  syncPlayerWithCookie();
  addEventListener("online", syncPlayerWithCookie);
  document.addEventListener("visibilitychange", syncPlayerWithCookie);
  followInboxOnceSignedIn();
}
