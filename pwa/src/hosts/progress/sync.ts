/** Keeps the device's progress and the account's the same. It never makes an account, and never shows an error. */
import { isTokenRefused, player } from "../../api/player";
import { setPlayer } from "../../api/player-session";
import { callApi } from "../../api/request";
import { MergeProgress, ReadMe, ReadProgress } from "../../generated/player-operations";
import { TaskQueue } from "../../lib/task-queue";
import { decodeProgress, encodeProgress } from "./format";
import { NO_PROGRESS, type Progress } from "./progress";
import { addProgress, progress } from "./store";

/** The wait lets several changes share a request, and what a screen needs go first. */
const DELAY_MS = 2000;
const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 15 * 60_000;
/** Of each list. It keeps a request well under the service's limit on a body. */
const ENTRIES_PER_REQUEST = 1500;

/** The account's progress, as this page last read it. */
let known: { token: string; revision: string; progress: Progress } | undefined;
const syncs = new TaskQueue();

function changedEntries<T>(own: Readonly<Record<string, T>>, known: Readonly<Record<string, T>>) {
  return Object.entries(own).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(known[key]));
}

function missingDays(own: readonly string[], known: readonly string[]): string[] {
  const knownDays = new Set(known);
  return own.filter((day) => !knownDays.has(day));
}

/** What the account lacks, in parts that each fit in a request. */
function partsToSend(own: Progress, account: Progress): Progress[] {
  const games = changedEntries(own.games, account.games);
  const dailies = changedEntries(own.dailies, account.dailies);
  const matchDays = missingDays(own.matchDays, account.matchDays);
  const puzzleDays = missingDays(own.puzzleDays, account.puzzleDays);
  const longest = Math.max(games.length, dailies.length, matchDays.length, puzzleDays.length);
  return Array.from({ length: Math.ceil(longest / ENTRIES_PER_REQUEST) }, (_, number) => {
    const cut = <T>(list: T[]) =>
      list.slice(number * ENTRIES_PER_REQUEST, (number + 1) * ENTRIES_PER_REQUEST);
    return {
      games: Object.fromEntries(cut(games)),
      matchDays: cut(matchDays),
      puzzleDays: cut(puzzleDays),
      dailies: Object.fromEntries(cut(dailies)),
    };
  });
}

/** False, with nothing kept, if the device has changed its player while the answer was on its way. */
function receive(token: string, answer: { revision: string; progress?: unknown }): boolean {
  if (player.value?.token !== token) return false;
  if (answer.progress) {
    known = { token, revision: answer.revision, progress: decodeProgress(answer.progress) };
    addProgress(known.progress);
  }
  return true;
}

/** Progress is kept under its player's id, which a device of the first release lacks. */
async function learnPlayerId(token: string): Promise<void> {
  const { id } = await callApi(ReadMe, {}, token);
  if (player.value?.token === token) setPlayer({ ...player.value, id });
}

async function syncNow(): Promise<void> {
  if (!player.value || isTokenRefused.value) return;
  const { token, id } = player.value;
  if (!id) await learnPlayerId(token);
  const knownRevision = known?.token === token ? known.revision : null;
  if (!receive(token, await callApi(ReadProgress, { knownRevision }, token))) return;
  for (const part of partsToSend(progress.value, known?.progress ?? NO_PROGRESS)) {
    if (!receive(token, await callApi(MergeProgress, { progress: encodeProgress(part) }, token))) return;
  }
}

/** One at a time. It throws a `RefusalError` if the server does not answer. */
export const syncProgress = () => syncs.run(syncNow);

export function startProgressSync(): void {
  let timer: number | undefined;
  let retryMs = FIRST_RETRY_MS;

  function syncAfter(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void trySync(), delay);
  }

  async function trySync(): Promise<void> {
    if (!navigator.onLine) return;
    try {
      await syncProgress();
      retryMs = FIRST_RETRY_MS;
    } catch {
      syncAfter(retryMs);
      retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    }
  }

  const syncSoon = () => syncAfter(DELAY_MS);
  for (const source of [player, progress]) source.watch(syncSoon);
  addEventListener("online", syncSoon);
  // A page that is being hidden may be frozen before any timer fires.
  document.addEventListener("visibilitychange", () => (document.hidden ? void trySync() : syncSoon()));
}
