/** The Web Worker that runs `ardoise_core` in Pyodide. It answers requests one at a time, in order. */
import type * as Pyodide from "pyodide";
import { ARCHIVE_BYTES } from "../../generated/archive-sizes";
import coreUrl from "../../generated/core.zip?url";
import { DICTIONARY_BYTES } from "../../generated/dictionary-sizes";
import { PYODIDE_BYTES, PYODIDE_FOLDER } from "../../generated/pyodide";
import stdLibURL from "../../generated/stdlib.zip?url";
import { BASE } from "../../lib/base-path";
import {
  DICTIONARIES,
  type DictionaryLanguage,
  fetchDictionary,
  isDictionaryLanguage,
} from "../../lib/dictionaries";
import { TaskQueue } from "../../lib/task-queue";
import { CountedDownloads } from "./counted-downloads";

export interface WorkerRequest {
  /** A `Request` of `ardoise_core.device`, as JSON. */
  request: string;
  /** The language of the dictionary that the request may need. */
  words?: string;
  /** Whether `WorkerProgress` messages may come before the response. */
  wantsProgress?: boolean;
}

export type WorkerResponse =
  /** A `Reply` of `ardoise_core.device`, as JSON. */
  | { reply: string }
  /** The dictionary is not on the device, and could not be downloaded. */
  | { lacksDictionary: true }
  /** The same for Pyodide or the core. This worker is of no more use. */
  | { lacksCore: true }
  /** The text of an exception. */
  | { failure: string };

/** Sent before a response, to a request that has to wait for a download. */
export type WorkerProgress = { stage: "downloading"; share: number } | { stage: "starting" };

const PROGRESS_EVERY_MS = 250;
const indexURL = BASE + PYODIDE_FOLDER;
const downloads = new CountedDownloads();

async function keptOrDownloaded(url: string, bytes: number): Promise<Response> {
  // A plain-HTTP address has no cache.
  const readKept = async () => caches.match(url, { ignoreVary: true });
  return (await readKept().catch(() => undefined)) ?? downloads.fetch(url, bytes);
}

/** Pyodide would fetch its own files, but it tells no progress, and waits for ever if one breaks off. */
async function fetchFiles() {
  const sizes = {
    [`${indexURL}pyodide.asm.wasm`]: PYODIDE_BYTES.wasm,
    [`${indexURL}pyodide-lock.json`]: PYODIDE_BYTES.lock,
    [stdLibURL]: ARCHIVE_BYTES.stdlib,
  };
  const [pyodide, core, responses] = await Promise.all([
    import(/* @vite-ignore */ `${indexURL}pyodide.js`) as Promise<typeof Pyodide>,
    keptOrDownloaded(coreUrl, ARCHIVE_BYTES.core),
    Promise.all(
      Object.entries(sizes).map(
        async ([url, bytes]) =>
          [new URL(url, location.href).href, await keptOrDownloaded(url, bytes)] as const,
      ),
    ),
    import(/* @vite-ignore */ `${indexURL}pyodide.asm.js`) as Promise<unknown>,
  ]);
  return { pyodide, core, responses: new Map(responses) };
}

/** Pyodide takes addresses and no bytes, so its `fetch` is answered with the files at hand. */
function answerFetchesWith(responses: Map<string, Response>): void {
  const fetchFromNetwork = fetch;
  globalThis.fetch = async (resource, options) => {
    const { href } = new URL(resource instanceof Request ? resource.url : resource, location.href);
    const response = responses.get(href);
    responses.delete(href);
    return response ?? fetchFromNetwork(resource, options);
  };
}

const files = fetchFiles();
// Said at once, even with no request: only a new worker can try a failed import again.
files.catch(() => postMessage({ lacksCore: true } satisfies WorkerResponse));

const started = files.then(async ({ pyodide, core, responses }) => {
  answerFetchesWith(responses);
  const python = await pyodide.loadPyodide({ indexURL, stdLibURL });
  python.unpackArchive(await core.arrayBuffer(), "zip");
  const answer: unknown = python.runPython("from ardoise_core.device import Device; Device().answer");
  return { python, answer: answer as (request: string) => string };
});
// A failure to start is reported in the response to each request.
started.catch(() => undefined);

/** Tells the page of each advance of the downloads, until `arrival` settles. */
async function reportProgress(arrival: Promise<unknown>): Promise<void> {
  let reported = -1;
  const timer = setInterval(() => {
    if (!downloads.isRunning || downloads.share <= reported) return;
    reported = downloads.share;
    postMessage({ stage: "downloading", share: reported } satisfies WorkerProgress);
  }, PROGRESS_EVERY_MS);
  await arrival.finally(() => clearInterval(timer));
  downloads.forget();
  if (reported >= 0) postMessage({ stage: "starting" } satisfies WorkerProgress);
}

const installedDictionaries = new Set<DictionaryLanguage>();

/** Undefined if the dictionary cannot be had. */
const dictionaryArchive = (language: DictionaryLanguage) =>
  fetchDictionary(DICTIONARIES[language], (url) => downloads.fetch(url, DICTIONARY_BYTES[language]))
    .then((response) => response.arrayBuffer())
    .catch(() => undefined);

async function respondTo({ request, words, wantsProgress }: WorkerRequest): Promise<WorkerResponse> {
  const missing = isDictionaryLanguage(words) && !installedDictionaries.has(words) ? words : undefined;
  const dictionary = missing && dictionaryArchive(missing);
  try {
    if (wantsProgress) await reportProgress(Promise.all([files, dictionary]));
    await files;
  } catch {
    return { lacksCore: true };
  }
  try {
    const { python, answer } = await started;
    if (missing) {
      const archive = await dictionary;
      if (!archive) return { lacksDictionary: true };
      python.unpackArchive(archive, "zip");
      installedDictionaries.add(missing);
    }
    return { reply: answer(request) };
  } catch (failure) {
    return { failure: String(failure) };
  }
}

const requests = new TaskQueue();

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  void requests.run(async () => postMessage(await respondTo(data)));
});
