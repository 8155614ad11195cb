/** The results of puzzles. A daily one is kept for good, and the others while they are among the latest. */
import { useObservable } from "../../lib/observable";
import { askToPersist } from "../../lib/storage";
import {
  dateOfPuzzle,
  type FirstAttempt,
  gameOfPuzzle,
  isSentPuzzle,
  localDay,
  NO_GAME_PROGRESS,
} from "./progress";
import { recentAttempts } from "./recent-attempts";
import { addProgress, progress, progressStorage } from "./store";

/** An attempt that is over, or given up. */
export interface FinishedAttempt {
  id: string;
  game: string;
  grade: number;
  isSolved: boolean;
  score: number;
  par: number;
  isLowerBetter: boolean;
  moves: readonly string[];
}

export interface PuzzleResult extends FirstAttempt {
  id: string;
  game: string;
  /** The day of a daily puzzle. */
  date: string | null;
  /** Those of the first attempt, if it is a recent one of this device. */
  moves?: readonly string[];
}

/** Undefined until an attempt at the puzzle has finished. */
export function puzzleResult(id: string): PuzzleResult | undefined {
  const recent = recentAttempts.current.value[id];
  const attempt = progress.value.dailies[id] ?? recent?.attempt;
  if (!attempt) return undefined;
  // A linked device may have been first, with other moves.
  const moves = recent?.attempt.finishedAt === attempt.finishedAt ? recent.moves : undefined;
  return { ...attempt, id, game: gameOfPuzzle(id), date: dateOfPuzzle(id), moves };
}

export function puzzleResults(): PuzzleResult[] {
  const ids = new Set([...Object.keys(progress.value.dailies), ...Object.keys(recentAttempts.current.value)]);
  return [...ids].flatMap((id) => puzzleResult(id) ?? []);
}

/** Draws the component again whenever a result changes, here, in another tab or on a linked device. */
export function usePuzzleResults(): typeof puzzleResult {
  useObservable(progress);
  useObservable(recentAttempts.current);
  return puzzleResult;
}

/** The first call for a puzzle gives its result. A later one can only mark it solved. Returns the result. */
export function recordPuzzleResult(finished: FinishedAttempt): PuzzleResult {
  const { id, game, grade, isSolved, score, par, isLowerBetter, moves } = finished;
  const allRecent = recentAttempts.read();
  const recent = allRecent[id];
  const earlier = progressStorage.read().dailies[id] ?? recent?.attempt;
  const finishedAt = Math.max(0, Math.floor(Date.now() / 1000));
  const attempt = earlier
    ? { ...earlier, isSolved: earlier.isSolved || isSolved }
    : { finishedAt, grade, score, par, isLowerBetter, isSolvedAtFirst: isSolved, isSolved };

  // The draws are known after one attempt, so only the first can be a personal best.
  const bestPuzzleScore = earlier || isLowerBetter ? 0 : Math.max(0, score);
  const puzzleGrade = isSolved && !isSentPuzzle(id) ? grade : 0;
  addProgress({
    games: { [game]: { ...NO_GAME_PROGRESS, puzzleGrade, bestPuzzleScore } },
    puzzleDays: [localDay(Date.now())],
    dailies: dateOfPuzzle(id) ? { [id]: attempt } : {},
  });
  if (!earlier) {
    const number = Math.max(0, ...Object.values(allRecent).map((each) => each.number)) + 1;
    recentAttempts.add({ [id]: { number, attempt, moves, isSent: false } });
    void askToPersist();
  } else if (recent) {
    recentAttempts.add({ [id]: { ...recent, attempt: { ...recent.attempt, isSolved: attempt.isSolved } } });
  }
  return puzzleResult(id) ?? { ...attempt, id, game, date: dateOfPuzzle(id) };
}

/** The recent first attempts whose moves the server has not had, the daily ones first. */
export function unsentAttempts(): { id: string; date: string | null; moves: readonly string[] }[] {
  const unsent = Object.entries(recentAttempts.read()).filter(([, { isSent }]) => !isSent);
  return unsent.map(([id, { moves }]) => ({ id, date: dateOfPuzzle(id), moves }));
}

export function markAttemptSent(id: string): void {
  const recent = recentAttempts.read()[id];
  if (recent) recentAttempts.add({ [id]: { ...recent, isSent: true } });
}

/** Calls the listener at once, then whenever `unsentAttempts` may have changed. Returns the function that stops it. */
export const watchAttempts = (listener: () => void) => recentAttempts.current.watch(listener);
