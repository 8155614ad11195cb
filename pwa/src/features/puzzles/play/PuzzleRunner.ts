import type { PlayOptions } from "../../../contracts/host";
import { type Refusal, RefusalError, refusalOf } from "../../../contracts/refusal";
import { Observable } from "../../../lib/observable";
import { sleep } from "../../../lib/sleep";
import { TaskQueue } from "../../../lib/task-queue";
import { say } from "../sentences";
import { clockOf } from "./attempt-clock";
import type { Position, PuzzleSource } from "./source";
import {
  freshAttempt,
  isSameAttempt,
  isUnderWay,
  storeAttempt,
  type StoredAttempt,
  storedAttempt,
  storeTimeSpent,
} from "./stored-attempts";

const MS_BEFORE_REPLY = 700;
/** A long line of replies is shown faster, so that it takes no longer than this. */
const MS_FOR_ALL_REPLIES = 5000;
const MS_BETWEEN_CLOCK_CHECKS = 250;
/** The core's `TIME_UP`. */
const TIME_UP = "time";

export interface PuzzleState extends Position {
  stored: StoredAttempt;
  /** The player's move, until the source has answered. */
  sending?: string;
  refusal?: Refusal;
  /** While replies are shown one by one: which of `attempt.passingViews` is on the board. */
  passingIndex?: number;
  /** While the solution is shown. `attempt` is then the position after `step` of its moves. */
  solution?: { moves: readonly string[]; step: number };
}

/** The board of a puzzle against the clock stays hidden until the player starts the clock. */
export const awaitsStart = ({ puzzle, stored, solution }: PuzzleState) =>
  puzzle.seconds !== null && stored.startedAt === null && !solution;

/** Plays a puzzle. The stored attempt is the truth, so a tab that finds it changed by another follows it. */
export class PuzzleRunner {
  /** Null while the puzzle loads, and a refusal if it cannot. */
  readonly state = new Observable<PuzzleState | Refusal | null>(null);
  readonly #queue = new TaskQueue();
  #readClock = () => 0;
  #isTimeUpSent = false;

  constructor(private readonly source: PuzzleSource) {}

  /** Loads the puzzle, and returns the function that stops the runner. */
  open(): () => void {
    void this.#queue.run(() => this.#load());
    const followOtherTabs = () => void this.#enqueue((state) => this.#catchUp(state));
    const timer = setInterval(() => this.#checkClock(), MS_BETWEEN_CLOCK_CHECKS);
    addEventListener("storage", followOtherTabs);
    return () => {
      clearInterval(timer);
      removeEventListener("storage", followOtherTabs);
    };
  }

  /** Milliseconds since the player started the clock. */
  clock = (): number => this.#readClock();

  startClock = (): Promise<boolean> =>
    this.#enqueue(async (state) => {
      if ((await this.#catchUp(state)) || !awaitsStart(state)) return false;
      this.#begin(state, { ...state.stored, startedAt: Date.now() });
      return true;
    });

  /** The board's `play`. */
  play = (move: string, { isQuiet = false }: PlayOptions = {}): Promise<boolean> => {
    const asked = this.#current;
    if (!asked || !this.#takesMoves(asked) || asked.passingIndex !== undefined) return Promise.resolve(false);
    // The same move again, before its answer, is a double tap.
    if (move === asked.sending) return Promise.resolve(false);
    if (!isQuiet) this.#update({ sending: move, refusal: undefined });
    // A move that comes too late, as when a phone wakes up, waits behind the end of the time.
    this.#isTimeUpSent = false;
    this.#checkClock();
    return this.#enqueue((state) => this.#play(state, move, isQuiet), isQuiet);
  };

  clearRefusal = (): void => this.#update({ refusal: undefined });

  /** An attempt that is under way counts as given up. */
  startAgain = (): Promise<boolean> =>
    this.#enqueue(async (state) => {
      const first = await this.source.show([]);
      if (await this.#catchUp(state)) return false;
      if (!state.solution && isUnderWay(state.stored)) this.#recordEnding(state, state.stored.moves);
      this.#begin(first, freshAttempt(state.stored.number + 1));
      return true;
    });

  /** An attempt that is not finished counts as given up, even before its first move. */
  showSolution = (): Promise<boolean> =>
    this.#enqueue(async (state) => {
      if (state.solution) return false;
      const moves = await this.source.solution();
      const first = await this.source.show([]);
      if (await this.#catchUp(state)) return false;
      // A finished attempt stays stored, so that its result is there for whoever comes back.
      if (!state.attempt.isFinished) this.#recordEnding(state, state.stored.moves);
      const stored = state.attempt.isFinished ? state.stored : freshAttempt(state.stored.number + 1);
      this.#begin(first, stored, { moves, step: 0 });
      return true;
    });

  /** Moves through the solution by this many moves, forwards or back, and no further than its ends. */
  stepSolution = (count: number): Promise<boolean> =>
    this.#enqueue(async ({ solution, stored }) => {
      if (!solution) return false;
      const step = Math.max(0, Math.min(solution.step + count, solution.moves.length));
      if (step === solution.step) return false;
      const position = await this.source.show(solution.moves.slice(0, step));
      const next = { ...position, stored, solution: { ...solution, step } };
      if (count === 1) await this.#showReplies(next);
      this.state.value = next;
      return true;
    });

  get #current(): PuzzleState | null {
    const { value } = this.state;
    return value && "puzzle" in value ? value : null;
  }

  #update(change: Partial<PuzzleState>): void {
    if (this.#current) this.state.value = { ...this.#current, ...change };
  }

  #takesMoves(state: PuzzleState): boolean {
    return !state.attempt.isFinished && !state.solution && !awaitsStart(state);
  }

  /** Runs one action at a time. A refusal is shown, unless the action is quiet. */
  #enqueue(action: (state: PuzzleState) => Promise<boolean>, isQuiet = false): Promise<boolean> {
    return this.#queue.run(async () => {
      try {
        return this.#current ? await action(this.#current) : false;
      } catch (failure) {
        const refusal = refusalOf(failure);
        if (!isQuiet) this.#update({ refusal, sending: undefined });
        return false;
      }
    });
  }

  async #load(): Promise<void> {
    const stored = storedAttempt(this.source.key) ?? freshAttempt();
    try {
      if (this.source.preview && stored.moves.length === 0) {
        const early = await this.source.preview();
        this.#show(early, stored);
        if (early.isPreview) this.#update(await this.source.show([]));
      } else await this.#resume(stored);
    } catch (failure) {
      this.state.value = refusalOf(failure);
    }
  }

  async #resume(stored: StoredAttempt): Promise<void> {
    try {
      this.#show(await this.source.show(stored.moves), stored);
    } catch (failure) {
      // Moves that are no longer legal, as after a change of dictionary, must not lock the puzzle for good.
      if (!("moveNumber" in refusalOf(failure).facts)) throw failure;
      this.#begin(await this.source.show([]), freshAttempt(stored.number + 1));
    }
  }

  #show({ puzzle, attempt, isPreview }: Position, stored: StoredAttempt, solution?: PuzzleState["solution"]) {
    this.#readClock = clockOf(stored);
    this.#isTimeUpSent = false;
    this.state.value = { puzzle, attempt, isPreview, stored, solution };
  }

  #begin(position: Position, stored: StoredAttempt, solution?: PuzzleState["solution"]): void {
    storeAttempt(this.source.key, stored);
    this.#show(position, stored, solution);
  }

  /** True if another tab had moved on. Its attempt is then shown. */
  async #catchUp({ stored }: PuzzleState): Promise<boolean> {
    const latest = storedAttempt(this.source.key);
    if (!latest || isSameAttempt(latest, stored)) return false;
    await this.#resume(latest);
    return true;
  }

  async #play(state: PuzzleState, move: string, isQuiet: boolean): Promise<boolean> {
    if (!this.#takesMoves(state)) {
      this.#update({ sending: undefined });
      return false;
    }
    const moves = [...state.stored.moves, move];
    const position = await this.source.show(moves);
    if (await this.#catchUp(state)) throw RefusalError.of("MOVED_ON", say.movedOn);

    // The result and the move are stored before the replies are shown, so leaving then changes nothing.
    const { isFinished } = position.attempt;
    const turn = state.stored.turn + (isQuiet ? 0 : 1);
    const stored = { ...state.stored, moves, turn, isFinished, spent: this.clock() };
    if (isFinished) this.#recordEnding(position, moves);
    storeAttempt(this.source.key, stored);
    if (isQuiet && !isFinished) this.#update({ ...position, stored });
    else {
      await this.#showReplies({ ...position, stored });
      this.state.value = { ...position, stored };
    }
    return true;
  }

  async #showReplies(next: PuzzleState): Promise<void> {
    const count = next.attempt.passingViews.length;
    for (let passingIndex = 0; passingIndex < count; passingIndex++) {
      this.state.value = { ...next, passingIndex };
      await sleep(Math.min(MS_BEFORE_REPLY, MS_FOR_ALL_REPLIES / count));
    }
  }

  #recordEnding({ puzzle, attempt: { score, isSolved } }: Position, moves: readonly string[]) {
    this.source.results?.record({ puzzle, moves, score, isSolved });
  }

  #checkClock(): void {
    const state = this.#current;
    if (!state || state.puzzle.seconds === null || !this.#takesMoves(state)) return;
    storeTimeSpent(this.source.key, state.stored.number, this.clock());
    if (this.#isTimeUpSent || this.clock() < 1000 * state.puzzle.seconds) return;
    this.#isTimeUpSent = true;
    void this.#enqueue(async (latest) => {
      if (latest.stored.number !== state.stored.number || (await this.#catchUp(latest))) return false;
      return this.#play(latest, TIME_UP, false);
    });
  }
}
