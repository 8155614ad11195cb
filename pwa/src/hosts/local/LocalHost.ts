import { rotatedOptions } from "../../contracts/helping-hand";
import { type Hint, type Host, rotated, type TableState } from "../../contracts/host";
import { type Refusal, refusalOf } from "../../contracts/refusal";
import { hasServer } from "../../lib/deployment";
import { navigate } from "../../lib/navigation";
import { Observable } from "../../lib/observable";
import { Bots, isLeftToBots } from "./bots";
import { MatchClock } from "./clock";
import { callCore, THINKING_SECONDS } from "./core";
import { OpenSave, staleTurnError } from "./open-save";
import type { Save } from "./save-format";
import { sessionScoreOf, withFixedNames } from "./session-score";
import { uploadForReplay, uploadToContinue } from "./sharing";
import { startLocalMatch } from "./start";
import { tableStateOf } from "./table-state";

/** How often the clock is stored while a timer runs, in case the page is killed without warning. */
const PERSIST_CLOCK_EVERY_MS = 1000;

/** The core's spellings of a resignation, which belongs to no turn. */
const RESIGNATION = /^\s*(resign|abandonner?|j['’]abandonne)\s*$/i;

/** Runs a match on this device: its save, its clock, its timers and its bots. */
export class LocalHost implements Host {
  readonly state = new Observable<TableState | string | null>(null);
  readonly #clock: MatchClock;
  readonly #save: OpenSave;
  readonly #bots: Bots;
  /** Fires when the next of the game's timers is due. */
  #alarm?: number;

  constructor(id: string) {
    this.#clock = new MatchClock(id);
    this.#save = new OpenSave(id, this.#clock, (save) => this.#onChange(save));
    this.#bots = new Bots(this.#save, this.#clock, this.#showError);
  }

  open(): () => void {
    this.#save.open().catch(this.#showError);
    const persisting = setInterval(this.#persistClock, PERSIST_CLOCK_EVERY_MS);
    addEventListener("pagehide", this.#persistClock);
    return () => {
      this.#persistClock();
      clearInterval(persisting);
      removeEventListener("pagehide", this.#persistClock);
      clearTimeout(this.#alarm);
      this.#bots.stop();
      this.#save.close();
    };
  }

  clock = () => this.#clock.now();

  async play(seat: number, move: string): Promise<Refusal | null> {
    const turnIn = (save: Save) => save.match.seats[seat]?.turn;
    try {
      const turnOnScreen = turnIn(this.#save.current);
      await this.#save.apply({ type: "play", seat, move }, (latest) => {
        // A timer or another tab may have ended this turn while the move waited.
        if (!RESIGNATION.test(move) && turnIn(latest) !== turnOnScreen) throw staleTurnError();
        return true;
      });
      return null;
    } catch (failure) {
      return refusalOf(failure);
    }
  }

  resign = (seat: number) => this.play(seat, "resign");

  async hint(seat: number): Promise<Hint> {
    const { match, options } = this.#save.current;
    // Pyodide has started by then, so the time limit is on thinking alone.
    await this.#save.settled();
    return callCore({ type: "advise", record: match.record, seat }, options, THINKING_SECONDS);
  }

  takeBack = (seat: number) => this.#save.apply({ type: "undo", seat });

  record = () => Promise.resolve(this.#save.current.match.record);

  replayLink = () => uploadForReplay(this.#save.current);

  rematch(): Promise<string> {
    const { game, options, players } = this.#save.current;
    return startLocalMatch(game, rotatedOptions(options, players.length), rotated(withFixedNames(players)));
  }

  sessionScore = () => sessionScoreOf(this.#save.current);

  continueOnline = hasServer
    ? (seat: number, name: string) => this.#save.handOver((save) => uploadToContinue(save, seat, name))
    : undefined;

  #onChange(save: Save): void {
    clearTimeout(this.#alarm);
    if (save.continuedAs) {
      this.#bots.stop();
      navigate(`/match/${save.continuedAs}`, "replace");
      return;
    }
    this.#clock.advanceTo(save.elapsed);
    this.#clock.persist(save);
    this.state.value = tableStateOf(save);
    if (save.match.alarm !== null) this.#alarm = setTimeout(this.#runTimers, save.match.alarm - this.clock());
    if (isLeftToBots(save)) {
      this.#bots.stop();
      this.#save.apply({ type: "abandon" }).catch(this.#showError);
    } else this.#bots.update(save);
  }

  readonly #runTimers = () => {
    this.#save.runTimers().catch(this.#showError);
  };

  readonly #persistClock = () => {
    if (this.#save.isLoaded) this.#clock.persist(this.#save.current);
  };

  readonly #showError = (failure: unknown) => {
    this.state.value = refusalOf(failure).detail;
  };
}
