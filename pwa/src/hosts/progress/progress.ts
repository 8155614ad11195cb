/** What a player has achieved, and how two copies of it merge. The service's `model/progress.py` merges alike. */
import type { Level } from "../../contracts/host";

/** The weakest first. */
export const LEVELS: readonly Level[] = ["easy", "medium", "master"];

export interface GameProgress {
  /** The levels of bot beaten, in the order of `LEVELS`. */
  stamps: readonly Level[];
  /** The best score in a match. This and the next two are 0 while there is none. */
  bestScore: number;
  /** The highest grade of puzzle solved. */
  puzzleGrade: number;
  /** The best score of a first attempt at a puzzle, where higher is better. */
  bestPuzzleScore: number;
}

/** The first finished attempt at a puzzle. Only `isSolved` changes afterwards. */
export interface FirstAttempt {
  /** Seconds since 1970. It only settles which of two devices came first. */
  finishedAt: number;
  grade: number;
  score: number;
  par: number;
  isLowerBetter: boolean;
  isSolvedAtFirst: boolean;
  /** By this attempt or a later one. */
  isSolved: boolean;
}

/** It holds no count, only sets and maximums, so nothing in it can be counted twice. */
export interface Progress {
  games: Readonly<Record<string, GameProgress>>;
  /** The days on which a move was made in a match, in order, such as 2027-01-31. */
  matchDays: readonly string[];
  /** Those on which a puzzle was finished, whichever day's puzzle it was. */
  puzzleDays: readonly string[];
  /** The daily puzzles, by id. */
  dailies: Readonly<Record<string, FirstAttempt>>;
}

export const NO_PROGRESS: Progress = { games: {}, matchDays: [], puzzleDays: [], dailies: {} };
export const NO_GAME_PROGRESS: GameProgress = {
  stamps: [],
  bestScore: 0,
  puzzleGrade: 0,
  bestPuzzleScore: 0,
};

/** Its keys are in order, so that equal progress has equal text. */
export function mergeRecords<T>(
  one: Readonly<Record<string, T>>,
  other: Readonly<Record<string, T>>,
  merge: (one: T, other: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(one));
  for (const [key, value] of Object.entries(other)) {
    const known = merged.get(key);
    merged.set(key, known === undefined ? value : merge(known, value));
  }
  return Object.fromEntries([...merged].sort(([key], [otherKey]) => (key < otherKey ? -1 : 1)));
}

function mergeGames(one: GameProgress, other: GameProgress): GameProgress {
  return {
    stamps: LEVELS.filter((level) => one.stamps.includes(level) || other.stamps.includes(level)),
    bestScore: Math.max(one.bestScore, other.bestScore),
    puzzleGrade: Math.max(one.puzzleGrade, other.puzzleGrade),
    bestPuzzleScore: Math.max(one.bestPuzzleScore, other.bestPuzzleScore),
  };
}

/** The fields after the first only break a tie, in the same way on every device. */
const ATTEMPT_ORDER = ["finishedAt", "isSolvedAtFirst", "score", "par", "grade", "isLowerBetter"] as const;

export function mergeAttempts(one: FirstAttempt, other: FirstAttempt): FirstAttempt {
  const field = ATTEMPT_ORDER.find((name) => one[name] !== other[name]);
  const first = field && other[field] < one[field] ? other : one;
  return { ...first, isSolved: one.isSolved || other.isSolved };
}

const mergeDays = (one: readonly string[], other: readonly string[]) =>
  [...new Set([...one, ...other])].sort();

/** Commutative, associative and idempotent. */
export function mergeProgress(one: Progress, other: Progress): Progress {
  return {
    games: mergeRecords(one.games, other.games, mergeGames),
    matchDays: mergeDays(one.matchDays, other.matchDays),
    puzzleDays: mergeDays(one.puzzleDays, other.puzzleDays),
    dailies: mergeRecords(one.dailies, other.dailies, mergeAttempts),
  };
}

/** The day of a daily puzzle, which ends its id. Null for any other puzzle. */
export const dateOfPuzzle = (id: string) => /^[a-z-]+_[a-z]{2}_(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? null;

/** A position that a friend sent. */
export const isSentPuzzle = (id: string) => /^[a-z-]+_[a-z]{2}_sent_/.test(id);

export const gameOfPuzzle = (id: string) => id.slice(0, id.indexOf("_"));

/** The day of a moment where the device is, such as 2027-01-31. */
export function localDay(moment: number): string {
  const offset = new Date(moment).getTimezoneOffset() * 60_000;
  return new Date(moment - offset).toISOString().slice(0, 10);
}
