/** Calls to the rules core on this device. `schema/device.json` describes the requests and the replies. */
import { RefusalError } from "../../contracts/refusal";
import coreUrl from "../../generated/core.zip?url";
import type { Reply, Request } from "../../generated/device";
import { interfaceLanguage } from "../../lib/language";
import { Observable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { TaskQueue } from "../../lib/task-queue";
import type { WorkerProgress, WorkerRequest, WorkerResponse } from "./core.worker";
import { say } from "./sentences";

/** Changes whenever the core does, since the archive's name holds its hash. */
export const CORE_BUILD = coreUrl.slice(coreUrl.lastIndexOf("/assets/"));

/** The limit for a bot or a hint: ten times what a master should take on a phone. */
export const THINKING_SECONDS = 20;

/** After so many seconds without a byte, a download is said to have stalled, and then is given up. */
const STALLED_SECONDS = 6;
const GIVE_UP_SECONDS = 30;

export type CoreWait = WorkerProgress & { isStalled?: boolean };

/** The core gives these for a record that a later version of the app wrote. */
export const LATER_VERSION_CODES = ["RECORD_VERSION_UNKNOWN", "RULES_VERSION_UNKNOWN", "UNKNOWN_GAME"];

export type Action = Request["action"];

/** For each type of action, the type of its result. */
interface ResultTypes {
  start: "saved";
  resume: "saved";
  play: "saved";
  undo: "saved";
  abandon: "saved";
  think: "bot-move";
  advise: "hint";
  rewind: "reel";
  assess: "review";
  "list-puzzles": "puzzle-list";
  "new-puzzle": "puzzle-list";
  "play-puzzle": "played-puzzle";
  "solve-puzzle": "puzzle-solution";
  "retry-turning-point": "played-retry";
}

type ResultOf<A extends Action> = Extract<Reply["result"], { type: ResultTypes[A["type"]] }>;

function resultIn(response: WorkerResponse, action: Action): Reply["result"] {
  if ("lacksDictionary" in response) throw RefusalError.of("NO_DICTIONARY", say.noDictionary);
  if ("lacksCore" in response) throw RefusalError.of("CORE_FAILED", say.downloadFailed);
  if ("failure" in response) {
    console.error(`The core failed at "${action.type}": ${response.failure}`);
    throw RefusalError.of("CORE_FAILED", say.coreFailed);
  }
  const { result } = JSON.parse(response.reply) as Reply;
  if (result.type !== "refused") return result;
  const detail = LATER_VERSION_CODES.includes(result.code) ? say.laterVersion : result.detail;
  throw new RefusalError({ code: result.code, detail, facts: result.facts });
}

/** An exception in Python leaves Pyodide usable. Any other failure may not. */
function leavesWorkerUsable(response: WorkerResponse): boolean {
  return "failure" in response ? response.failure.startsWith("PythonError") : !("lacksCore" in response);
}

/** The core in a worker of its own. Every request carries its record, so a new worker can take over. */
export class CoreClient {
  /** Set from when a request has to wait for a download, until it is answered. */
  readonly wait = new Observable<CoreWait | null>(null);
  #worker?: Worker;
  readonly #requests = new TaskQueue();
  /** The request that the worker has now. */
  #pending?: { resolve: (response: WorkerResponse) => void; timer: number; silentSeconds: number };

  /** Starts the worker, and Pyodide in it, if it is not running. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("./core.worker.ts", import.meta.url), { type: "module" });
    // The event has no message when the script itself could not be fetched.
    worker.onerror = (event) =>
      this.#failAndStop(event.message ? { failure: event.message } : { lacksCore: true });
    worker.onmessage = ({ data }: MessageEvent<WorkerResponse | WorkerProgress>) => {
      if ("stage" in data) this.#noteProgress(data);
      else if (leavesWorkerUsable(data)) this.#finishRequest(data);
      else this.#failAndStop(data);
    };
    this.#worker = worker;
    return worker;
  }

  /** Ends the worker. A request that it was working on gets no answer. */
  stop(): void {
    clearInterval(this.#pending?.timer);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * A refusal or a failure is thrown as a `RefusalError`.
   *
   * @param options The match's options, which say what dictionary it needs.
   * @param limitSeconds After this much work the request fails, and the next one gets a new worker.
   */
  async call<A extends Action>(action: A, options: Record<string, unknown>, limitSeconds = Infinity) {
    if (!("WebAssembly" in globalThis)) throw RefusalError.of("NO_WEBASSEMBLY", sayCommon.noWebAssembly);
    const request: WorkerRequest = {
      request: JSON.stringify({ language: interfaceLanguage.value, action }),
      words: typeof options.language === "string" ? options.language : undefined,
      wantsProgress: true,
    };
    const response = await this.#requests.run(() => this.#send(request, limitSeconds));
    return resultIn(response, action) as ResultOf<A>;
  }

  #send(request: WorkerRequest, limitSeconds: number): Promise<WorkerResponse> {
    const worker = this.start();
    return new Promise((resolve) => {
      // Seconds are counted one by one, so that the time a phone spends asleep does not count.
      const timer = setInterval(() => this.#countSecond(limitSeconds), 1000);
      this.#pending = { resolve, timer, silentSeconds: 0 };
      worker.postMessage(request);
    });
  }

  #countSecond(limitSeconds: number): void {
    if (!this.#pending) return;
    const seconds = ++this.#pending.silentSeconds;
    const wait = this.wait.value;
    if (wait?.stage !== "downloading") {
      if (seconds >= limitSeconds) this.#failAndStop({ failure: `no answer after ${limitSeconds} s` });
    } else if (seconds >= GIVE_UP_SECONDS) this.#failAndStop({ lacksCore: true });
    else if (seconds === STALLED_SECONDS) this.wait.value = { ...wait, isStalled: true };
  }

  #noteProgress(progress: WorkerProgress): void {
    if (this.#pending) this.#pending.silentSeconds = 0;
    this.wait.value = progress;
  }

  #finishRequest(response: WorkerResponse): void {
    this.wait.value = null;
    clearInterval(this.#pending?.timer);
    this.#pending?.resolve(response);
    this.#pending = undefined;
  }

  #failAndStop(response: WorkerResponse): void {
    this.stop();
    this.#finishRequest(response);
  }
}

const sharedCore = new CoreClient();

/** Starts Pyodide ahead of the first call, which takes seconds on a phone. */
export const preloadCore = () => sharedCore.start();

export const coreWait = sharedCore.wait;

export const callCore = sharedCore.call.bind(sharedCore);
