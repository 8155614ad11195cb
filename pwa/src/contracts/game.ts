import type { ComponentChildren, ComponentType } from "preact";
import type { DictionaryLanguage } from "../lib/dictionaries";
import type { Hint, PlayOptions, Sight } from "./host";
import type { Refusal } from "./refusal";

/** What the table gives to a game's board. */
export interface BoardProps<View> {
  view: View;
  sight: Sight<View>;
  /** Whose sight this is. Null for a spectator. */
  seat: number | null;
  /** By seat. */
  names: readonly string[];
  /** This seat is to act, and no move of its own is on the way. `play` does not need it. */
  canPlay: boolean;
  /** The move on its way to the core. Draw it at once. */
  sending: string | null;
  /** Resolves to true once the move is accepted. The table shows a refusal itself. Moves are sent in order. */
  play: (move: string, playOptions?: PlayOptions) => Promise<boolean>;
  refusal: Refusal | null;
  /** At a table, the move that got `refusal`. It may have been typed in the menu, and not made on the board. */
  refusedMove?: string;
  /** The cells that the refusal points at. */
  invalidCells: readonly string[];
  /** What a hint for `seat` points at: its `cell`, `cells`, `room` and `place` facts. */
  hinted?: readonly string[];
  /** The hint itself, so that a tap on the marked place makes the very move that is advised. */
  hint?: Pick<Hint, "move" | "facts">;
  /** A step of a finished match, with its secrets shown. The board leaves out its controls, drafts and delays. */
  isReview?: boolean;
  /** A puzzle, played alone. The board leaves out what only a match has, such as the other player's sheet. */
  isPuzzle?: boolean;
  /** The players are strangers, so what one types is masked for the others. The board asks for no more than it must. */
  isTextMasked?: boolean;
  /** Clears the refusal, once the player starts to correct the move. */
  clearRefusal: () => void;
  /** Milliseconds since the match began. */
  clock: () => number;
}

/** With a standing order, the server plays for a seat up to a limit. What the limit means is for the game to say. */
export interface StandingOrderProps<View> {
  sight: Sight<View>;
  /** Null if the seat has no order. */
  limit: number | null;
  /** Null withdraws the order. It may throw a `RefusalError`. */
  setLimit: (limit: number | null) => Promise<void>;
}

/** Against bots, with several people on this device, or online. The values are stored on the device. */
export type Mode = "bot" | "together" | "apart";

export interface OptionSentences {
  label: string;
  /** A name for each choice. */
  choices?: Record<string, string>;
  /** What null means, where it is allowed. */
  none?: string;
  /** A line under the field, for each choice that needs one. */
  notes?: Record<string, string>;
  /** For a list: what it is called, as against null, and how to fill it. */
  list?: { name: string; howTo: (most: number) => string };
}

export interface WordsPlayed {
  language: DictionaryLanguage;
  /** Oldest first. */
  words: readonly string[];
}

/** What a game's `game.ts` exports. It is loaded when the game is chosen. */
export interface Game<View, Options> {
  Board: ComponentType<BoardProps<View>>;
  say: {
    /** All but the language and the head start, which the form labels itself. */
    options: Record<Exclude<keyof Options, "language" | "headStart" | "headStartSeat">, OptionSentences>;
    /** By the core's code, for the game's own ways to end. */
    reasons: Record<string, string>;
    /** A move, as an example in the typed-move box. */
    example: string;
  };
  /** What the seat should do now. Without it, the table says whose turn it is. */
  prompt?: (sight: Sight<View>) => string | undefined;
  /** What just happened. It is announced, and shown on the curtain from a spectator's sight. */
  news?: (sight: Sight<View>, names: readonly string[]) => ComponentChildren;
  /** A move as what its player did, such as "bid 3 écus". `view` is of any step. Without it: "played E4". */
  describeMove?: (move: string, view: View) => string | undefined;
  /** For a game whose board keeps only the last word: the words in these moves, which the menu then lists. */
  wordsPlayed?: (moves: readonly string[], view: View) => WordsPlayed;
  /** In a `hidden` game, false for a spectator's view in which no seat has a secret, so that no curtain is needed. */
  hasSecrets?: (view: View) => boolean;
  /** On a shared device, true if this spectator's view shows the last move: it stays a moment before the curtain. */
  pausesBeforeCurtain?: (view: View) => boolean;
  /** True if the game's own timers will play on for someone who is away, even in an untimed match. */
  hasOwnClock?: (view: View) => boolean;
  /** For a game whose rules take a standing order. The table shows it above the board in a slow online match. */
  StandingOrder?: ComponentType<StandingOrderProps<View>>;
  /** True if, with this many seats, the rules draw who starts. The form then does not ask. */
  drawsFirstPlayer?: (seats: number) => boolean;
  /** Options that a way of playing settles. The form does not offer them. */
  presets?: Partial<Record<Mode, Partial<Options>>>;
  /** The form's defaults for an online match with days for a move. The player can still change them. */
  correspondenceDefaults?: Partial<Options>;
}

export type AnyGame = Game<unknown, Record<string, unknown>>;
