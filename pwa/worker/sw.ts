/** The service worker: one version of the app kept whole for offline use, and pushes. */
import { addPlugins, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { downloadLock, progressChannel, wordsCache } from "../src/lib/storage-names";
import { routeNavigation } from "./navigation";
import { openNotification, showNotification } from "./notifications";
import { resubscribe } from "./resubscribe";

declare const self: ServiceWorkerGlobalScope;

const BASE = new URL(self.registration.scope).pathname;

/** Such as "words-fr" or "meanings-en". These files are kept only on the devices that have asked for them. */
const dictionaryNameOf = (url: string) => /\/((?:words|meanings)-\w\w)-[^/]+\.(?:zip|bin)$/.exec(url)?.[1];
const files = self.__WB_MANIFEST as (PrecacheEntry & { bytes?: number })[];
const dictionaries = files.map(({ url }) => new URL(url, self.location.href).href).filter(dictionaryNameOf);
// Files are fetched one by one. The largest are Pyodide and the core, which a first match waits for, so they
// come while the newcomer looks at the shelf.
const appFiles = files
  .filter(({ url }) => !dictionaryNameOf(url))
  .sort((one, other) => (other.bytes ?? 0) - (one.bytes ?? 0));

const sizeOf = (some: typeof files) => some.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
const progress = new BroadcastChannel(progressChannel(BASE));
let storedBytes = 0;
/** In twentieths, since each report makes the home screen paint again. */
const storedShare = () => Math.floor((20 * storedBytes) / sizeOf(appFiles)) / 20;
addPlugins([
  {
    // While a match waits for its own downloads it has the link to itself. The browser's cache then has them.
    async requestWillFetch({ request, event }) {
      if (event.type === "install")
        await navigator.locks.request(downloadLock(BASE), () => undefined).catch(() => undefined);
      return request;
    },
    // It runs for each file at install, whether it was fetched or was there already.
    handlerDidComplete({ request, event }) {
      if (event.type === "install") {
        const before = storedShare();
        storedBytes += sizeOf(appFiles.filter(({ url }) => new URL(request.url).pathname === BASE + url));
        if (storedShare() > before) progress.postMessage(storedShare());
      }
      return Promise.resolve();
    },
  },
]);
precacheAndRoute(appFiles);
routeNavigation(BASE);

/** A version is installed only with its own edition of each dictionary that the device has. */
async function fetchDictionaries(): Promise<void> {
  const cache = await caches.open(wordsCache(BASE));
  const kept = (await cache.keys()).map(({ url }) => url);
  const names = kept.map(dictionaryNameOf);
  await cache.addAll(
    dictionaries.filter((url) => names.includes(dictionaryNameOf(url)) && !kept.includes(url)),
  );
}

async function dropOldDictionaries(): Promise<void> {
  const cache = await caches.open(wordsCache(BASE));
  const old = (await cache.keys()).filter(({ url }) => !dictionaries.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function activate(): Promise<void> {
  // The player may have fetched another language since this version began to install.
  await fetchDictionaries().catch(() => undefined);
  await dropOldDictionaries();
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fetchDictionaries()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => {
  if ((data as { type?: string } | null)?.type === "SKIP_WAITING") void self.skipWaiting();
});
self.addEventListener("push", (event) => event.waitUntil(showNotification(event.data)));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
self.addEventListener("notificationclick", (event) => event.waitUntil(openNotification(event.notification)));
