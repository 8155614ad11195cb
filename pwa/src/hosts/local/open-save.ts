import { RefusalError } from "../../contracts/refusal";
import { TaskQueue } from "../../lib/task-queue";
import { countDayPlayed } from "../progress/match-results";
import type { MatchClock } from "./clock";
import { callCore, CORE_BUILD } from "./core";
import { loadSave, noSuchSaveError } from "./load-save";
import { type Continuation, isFinished, type Save } from "./save-format";
import { countSave } from "./save-progress";
import { readSave, writeSave } from "./saves";
import { say } from "./sentences";

/** What a change asks of the core. The record and the time are added when the change runs. */
type Change =
  | { type: "resume" | "abandon" }
  | { type: "play"; seat: number; move: string }
  | { type: "undo"; seat: number };

export const staleTurnError = () => RefusalError.of("STALE_TURN", say.movedOn);

/**
 * A save that is open in this tab. Changes run one at a time, each on the result of the last, and are stored
 * before they are shown. Other tabs with the same save open are kept in step.
 */
export class OpenSave {
  #save?: Save;
  readonly #changes = new TaskQueue();
  /** Set between `open` and `close`. */
  #otherTabs?: BroadcastChannel;

  constructor(
    private readonly id: string,
    private readonly clock: MatchClock,
    private readonly onChange: (save: Save) => void,
  ) {}

  get current(): Save {
    if (!this.#save) throw noSuchSaveError();
    return this.#save;
  }

  get isLoaded(): boolean {
    return this.#save !== undefined;
  }

  async open(): Promise<void> {
    this.#otherTabs = new BroadcastChannel(`ardoise/${this.id}`);
    this.#otherTabs.onmessage = () => void this.#reread();
    const save = await loadSave(this.id);
    this.#save = save;
    if (save.continuedAs) {
      this.#accept(save);
      return;
    }
    this.clock.resume(save);
    const resumed = this.runTimers();
    // The board shows before Pyodide has started, unless another build wrote views that it may not
    // understand.
    if (save.core === CORE_BUILD) this.#accept(save);
    await resumed;
  }

  close(): void {
    this.#otherTabs?.close();
    this.#otherTabs = undefined;
  }

  /** Resolves when the changes asked for so far have ended. The first of them starts Pyodide. */
  settled(): Promise<void> {
    return this.#changes.drained();
  }

  /** `shouldApply` is asked when the change's turn comes, with the save as it is by then. */
  apply(change: Change, shouldApply: (save: Save) => boolean = () => true): Promise<void> {
    return this.#changes.run(async () => {
      const save = this.current;
      if (!save.continuedAs && shouldApply(save)) await this.#applyNow(change, save);
    });
  }

  /** Has the core play whatever the game's timers have made due. */
  runTimers(): Promise<void> {
    return this.apply({ type: "resume" });
  }

  /**
   * Locks the save once `upload` has created its online match. This counts as a change, so that no bot or
   * timer plays on meanwhile.
   */
  handOver(upload: (save: Save) => Promise<Continuation>): Promise<void> {
    return this.#changes.run(async () => {
      const continuation = await upload(this.current);
      // If another tab has played meanwhile, its later revision is the one to lock.
      const latest = (await readSave(this.id)) ?? this.current;
      await this.#store({ ...latest, ...continuation, revision: latest.revision + 1 });
    });
  }

  async #applyNow(change: Change, before: Save): Promise<void> {
    const action = { ...change, record: before.match.record, elapsed: this.clock.now() };
    const match = await callCore(action, before.options);
    const hasNothingToStore = match.record === before.match.record && before.core === CORE_BUILD;
    if (hasNothingToStore) {
      this.#accept(before);
      return;
    }
    const after = {
      ...before,
      match,
      revision: before.revision + 1,
      elapsed: this.clock.now(),
      savedAt: Date.now(),
      core: CORE_BUILD,
    };
    const isStored = await this.#store(after);
    if (isStored && change.type === "play" && !before.players[change.seat]?.bot) countDayPlayed();
    if (isStored && !isFinished(before)) countSave(after);
    // It does not matter which tab moved the match on, but a player must know that their move was not played.
    if (!isStored && "seat" in change) throw staleTurnError();
  }

  /** False if another tab has stored this revision first. Its save is then taken instead. */
  async #store(save: Save): Promise<boolean> {
    const winner = await writeSave(save);
    this.#otherTabs?.postMessage(winner.revision);
    this.#accept(winner);
    return winner === save;
  }

  async #reread(): Promise<void> {
    const stored = await readSave(this.id);
    if (stored?.core === CORE_BUILD) this.#accept(stored);
  }

  #accept(save: Save): void {
    const isClosed = !this.#otherTabs;
    const isOlder = this.#save !== undefined && save.revision < this.#save.revision;
    if (isClosed || isOlder) return;
    this.#save = save;
    this.onChange(save);
  }
}
