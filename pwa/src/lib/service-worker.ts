/** The page's side of the service worker: registering it, its progress, and new versions. */
import { BASE } from "./base-path";
import { cacheDictionary, defaultDictionary } from "./dictionaries";
import { interfaceLanguage } from "./language";
import { navigate, path } from "./navigation";
import { Observable } from "./observable";
import { progressChannel } from "./storage-names";

const hasServiceWorkers = "serviceWorker" in navigator;

type OfflineStatus = "fetching" | "ready" | "no-words" | "needs-https" | "unavailable";

function initialStatus(): OfflineStatus {
  if (hasServiceWorkers) return "fetching";
  return isSecureContext ? "unavailable" : "needs-https";
}

export const offlineStatus = new Observable(initialStatus());

/** From 0 to 1, while the first version is fetched. */
export const downloadProgress = new Observable(0);

/** Set when a new version is waiting. Nothing changes until the player calls it. */
export const pendingUpdate = new Observable<{ accept: () => void } | null>(null);

async function registerWorker(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox(`${BASE}sw.js`, { scope: BASE });
  workbox.addEventListener("controlling", () => {
    // Another tab may have accepted the update while a match is on in this one.
    if (pendingUpdate.value) pendingUpdate.value = { accept: () => location.reload() };
  });
  const registration = await workbox.register();
  if (!registration) throw new Error("No service worker was registered");
  function offerUpdate() {
    // The first version may be slow to start too, and is no update.
    if (!registration?.waiting || !registration.active) return;
    pendingUpdate.value = {
      accept() {
        navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
        workbox.messageSkipWaiting();
      },
    };
  }
  offerUpdate();
  workbox.addEventListener("waiting", offerUpdate);
  // An installed app is resumed rather than reloaded, and would never look for a new version.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
  await activation(registration);
}

/** `serviceWorker.ready` would not do: the worker of a site at the origin's root also fulfils it. */
function activation(registration: ServiceWorkerRegistration): Promise<void> {
  return new Promise((resolve, reject) => {
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    function check() {
      if (registration.active) resolve();
      else if (!worker || worker.state === "redundant")
        reject(new Error("The service worker did not install"));
    }
    worker?.addEventListener("statechange", check);
    check();
  });
}

function install(): void {
  offlineStatus.value = "fetching";
  registerWorker().then(
    () => {
      interfaceLanguage.watch(() => void checkDictionary());
      addEventListener("online", () => void checkDictionary());
    },
    () => {
      offlineStatus.value = "unavailable";
      addEventListener("online", install, { once: true });
    },
  );
}

export function prepareOffline(): void {
  // Vite's own server has no service worker to give.
  if (!hasServiceWorkers || import.meta.env.DEV) return;
  install();
  new BroadcastChannel(progressChannel(BASE)).onmessage = ({ data }: MessageEvent<number>) =>
    (downloadProgress.value = Math.max(data, downloadProgress.value));
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<{ type?: string; path?: string }>) => {
    if (data.type === "OPEN" && data.path && data.path !== path.value) navigate(data.path);
  };
}

/** The app is ready once it has its default dictionary. Any other is fetched when a match needs it. */
export async function checkDictionary(): Promise<void> {
  const wanted = interfaceLanguage.value;
  const isCached = await cacheDictionary(defaultDictionary(wanted));
  if (wanted === interfaceLanguage.value) offlineStatus.value = isCached ? "ready" : "no-words";
}
