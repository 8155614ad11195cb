/** What the puzzle screen needs from whatever it shows. `sourceForId` implements it for a puzzle with an id. */
import type { AttemptView, PuzzleView } from "../../../generated/device";

/** A puzzle, and where an attempt at it stands. */
export interface Position {
  puzzle: PuzzleView;
  attempt: AttemptView;
  /** The board is right, but the goal, the par and the target are not known yet. */
  isPreview: boolean;
}

/** How an attempt ended. One that was given up is not solved, and has the moves made until then. */
export interface Ending {
  puzzle: PuzzleView;
  moves: readonly string[];
  score: number;
  isSolved: boolean;
}

/** A method that cannot do its work throws a `RefusalError`. */
export interface PuzzleSource {
  /** The name under which the attempt in progress is stored. */
  key: string;
  /** The first position, as soon as there is a board to show. Without it, the screen waits for `show`. */
  preview?: () => Promise<Position>;
  show: (moves: readonly string[]) => Promise<Position>;
  /** Moves that reach the par. */
  solution: () => Promise<readonly string[]>;
  /** Where results are kept. It must bear being told of one ending twice, as two tabs may. */
  results?: {
    hasOne: () => boolean;
    record: (ending: Ending) => void;
  };
}
