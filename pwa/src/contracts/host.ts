/** What the table needs from whatever runs a match. `LocalHost` and `OnlineHost` implement it. */
import type { Level, Sight as CoreSight } from "../generated/device";
import type { Observable } from "../lib/observable";
import type { HelpingHand } from "./helping-hand";
import type { OnlineState, Phrase, Presence } from "./online-match";
import type { Refusal } from "./refusal";

export type { Level };

/** All that one seat, or a spectator, may see of a match. */
export type Sight<View = unknown> = Omit<CoreSight, "view" | "ranks"> & {
  view: View;
  /** By seat, from 1, once there is a result. An older save or cached match has none. */
  ranks?: readonly number[];
};

export interface Hint {
  move: string;
  /** The reason for the move, as a sentence. */
  detail: string;
  facts: Record<string, unknown>;
}

export interface Player {
  /** Empty for a bot, and for a person who gave none. */
  name: string;
  bot: Level | null;
  /** A bot account: somebody else's program, or somebody who poses as one. */
  isProgram?: boolean;
  /** Nobody has taken this seat yet. */
  isOpen?: boolean;
  hasLeft?: boolean;
  /** In a match on this device: the only one who may ask for hints. */
  hasHintsAlone?: boolean;
  /** The player's id on the server. */
  id?: string | null;
  /** The player's latest reaction. `number` rises with each one. */
  reaction?: { phrase: Phrase; number: number } | null;
  /** Known only of the other people in a live match. */
  presence?: Presence;
  /** Not connected, or on holiday. */
  isAway?: boolean;
  rating?: { before: number; after: number } | null;
  /** Why the match counted for less in that rating. */
  ratingLimit?: "SHORT_MATCH" | "NEW_OPPONENT" | "REPEAT" | null;
}

/** All that the table draws. */
export interface TableState {
  game: string;
  players: readonly Player[];
  /** The sight of each person who plays on this device. */
  own: readonly Sight[];
  /** The sight that anyone at this device may see. */
  common: Sight;
  /** Whether someone on this device may ask for hints. */
  allowsHints: boolean;
  helpingHand: HelpingHand;
  /** The seat whose last move this device may take back, or ask to take back. */
  takebackSeat: number | null;
  /** The page on which the match can be stepped through once it is over. */
  reviewPath: string;
  /** The invitation code, while a seat is open. */
  invite?: string | null;
  /** By seat, on the match's clock. */
  deadlines?: readonly (number | null)[];
  /** A move that is not played yet: the server is checking its word, or it waits in the outbox. */
  pending?: string | null;
  /** Something the player should know, such as a lost connection or a match that is not being saved. */
  warning?: string;
  /** Only in a match on the server. */
  online?: OnlineState;
}

export interface PlayOptions {
  /** Sent by the board itself, as a word is typed. `sending` and `canPlay` ignore it. No refusal shows. */
  isQuiet?: boolean;
  /**
   * It is sent without waiting for the answers to earlier moves. Use it only for a move that replaces them.
   */
  overtakes?: boolean;
}

/**
 * Runs one match. A method that cannot do its work throws a `RefusalError`, unless it returns the refusal.
 */
export interface Host {
  /** Null while the match loads, and an error message if it cannot be shown. */
  readonly state: Observable<TableState | string | null>;
  /** Starts the host, and returns the function that stops it. */
  open(): () => void;
  /** Milliseconds since the match began. */
  clock: () => number;
  /** Returns null if the move was played. */
  play(seat: number, move: string, options?: PlayOptions): Promise<Refusal | null>;
  resign(seat: number): Promise<Refusal | null>;
  hint(seat: number): Promise<Hint>;
  /** Takes back the seat's last move and what followed it. Online, it asks the other people to allow that. */
  takeBack(seat: number): Promise<void>;
  /** The text of the match's record file. */
  record(): Promise<string>;
  /** An address at which anyone can step through the finished match. */
  replayLink: () => Promise<string>;
  /** Creates a match on the same terms, in which the next seat starts, and returns its path. */
  rematch(): Promise<string>;
  /** By seat, how many of their recent matches these players have won. Null if there is no score to show. */
  sessionScore?: () => Promise<number[] | null>;
  /** Moves the match to the server, with this device in one seat, and opens the invitation. */
  continueOnline?: (seat: number, name: string) => Promise<void>;
}

/** The names of the places on a board that a refusal or a hint points at. */
export function placesIn(facts: Record<string, unknown> = {}): string[] {
  return [facts.cell, facts.cells, facts.room, facts.place]
    .flat()
    .filter((place) => typeof place === "string");
}

/** The seating of a rematch: everyone moves up a seat, and the first goes last. */
export function rotated<T>(seats: readonly T[]): T[] {
  return [...seats.slice(1), ...seats.slice(0, 1)];
}
