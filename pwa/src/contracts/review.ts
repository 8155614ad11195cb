/** What the review screen needs from wherever a finished match is kept. */
import type { HistoryItem } from "./history";
import type { Hint, Player, Sight } from "./host";

/** One step of a finished match, with the position after it. Its secrets are shown. */
export interface Frame extends HistoryItem {
  /** 0 is the opening position. */
  step: number;
  elapsed: number;
  sight: Sight;
}

/** A page of consecutive frames. The name is the API's. */
export interface Reel {
  /** The number of the last step of the whole match. */
  steps: number;
  frames: readonly Frame[];
}

export interface TurningPoint {
  /** The step that the move led to. The choice was made at the step before. */
  step: number;
  seat: number;
  move: string;
  /** How much of the chance to win the move gave away, in per cent. */
  cost: number;
  better: Hint;
}

export interface ReviewSource {
  game: string;
  players: readonly Player[];
  /** The seat whose side the review shows first. */
  seat: number;
  /** Of a match on the server: the seat of this device's player, if they have one. */
  ownSeat?: number | null;
  /** Up to `count` frames from step `first` on, as seen from a seat. */
  reel(seat: number, first: number, count: number): Promise<Reel>;
  turningPoints(signal: AbortSignal): Promise<readonly TurningPoint[]>;
  /** The path at which this turning point can be tried again. Null unless someone on this device played it. */
  retryPath: (point: TurningPoint) => string | null;
  /** An address at which anyone can see this review. */
  link: () => Promise<string>;
}
