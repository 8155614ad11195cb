import { syncCookie } from "../api/cookie-sync";
import { player } from "../api/player";
import { followPlayerOfOtherTabs, restorePlayer } from "../api/player-session";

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
      ([{ startSyncWithServer }, { startProgressSync }, { startPairing }]) => {
        startSyncWithServer();
        startProgressSync();
        startPairing();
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
