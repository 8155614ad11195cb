/** Progress as the browser stores it and as a file holds it. `tests/hosts/progress/fixtures/` has each version. */
import {
  dateOfPuzzle,
  type FirstAttempt,
  type GameProgress,
  LEVELS,
  mergeProgress,
  NO_PROGRESS,
  type Progress,
} from "./progress";

export const PROGRESS_VERSION = 1;
export const MAX_SCORE = 1_000_000;
/** In the year 2286. */
export const MAX_SECONDS = 9_999_999_999;

/** The fields of a `FirstAttempt`, without their names: years of them must fit in `localStorage`. */
type AttemptRow = [
  finishedAt: number,
  grade: number,
  score: number,
  par: number,
  isLowerBetter: number,
  solved: number,
];

const UNSOLVED = 0;
const SOLVED_LATER = 1;
const SOLVED_AT_FIRST = 2;

/** `field` is the path of the first value that is wrong. */
export class DamagedProgress extends Error {
  constructor(readonly field: string) {
    super(`Damaged progress: ${field}`);
  }
}

export class LaterProgress extends Error {}

export function encodeAttempt(attempt: FirstAttempt): AttemptRow {
  const { finishedAt, grade, score, par, isLowerBetter, isSolved, isSolvedAtFirst } = attempt;
  const ifNotAtFirst = isSolved ? SOLVED_LATER : UNSOLVED;
  return [
    finishedAt,
    grade,
    score,
    par,
    Number(isLowerBetter),
    isSolvedAtFirst ? SOLVED_AT_FIRST : ifNotAtFirst,
  ];
}

export function encodeProgress({ games, matchDays, puzzleDays, dailies }: Progress) {
  const rows = Object.entries(dailies).map(([id, attempt]) => [id, encodeAttempt(attempt)] as const);
  return { version: PROGRESS_VERSION, games, matchDays, puzzleDays, dailies: Object.fromEntries(rows) };
}

export function objectAt(value: unknown, field: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new DamagedProgress(field);
  return value as Record<string, unknown>;
}

export function listAt(value: unknown, field: string): unknown[] {
  if (!Array.isArray(value)) throw new DamagedProgress(field);
  return value;
}

function integerAt(value: unknown, field: string, least: number, most: number): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw new DamagedProgress(field);
  }
  return value;
}

function isDay(value: unknown): value is string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  // The 31st of February would be read as a day in March.
  return new Date(value).getUTCDate() === Number(value.slice(8));
}

function decodeDays(value: unknown, field: string): string[] {
  const days = listAt(value, field);
  if (!days.every(isDay)) throw new DamagedProgress(field);
  return days;
}

function decodeGame(id: string, value: unknown): GameProgress {
  // A game that this release lacks is kept, for the release that has it.
  if (!/^[a-z-]{1,40}$/.test(id)) throw new DamagedProgress("games");
  const field = `games.${id}`;
  const game = objectAt(value, field);
  const listed = listAt(game.stamps, `${field}.stamps`);
  const stamps = LEVELS.filter((level) => listed.includes(level));
  if (stamps.length < new Set(listed).size) throw new DamagedProgress(`${field}.stamps`);
  return {
    stamps,
    bestScore: integerAt(game.bestScore, `${field}.bestScore`, 0, MAX_SCORE),
    puzzleGrade: integerAt(game.puzzleGrade, `${field}.puzzleGrade`, 0, 3),
    bestPuzzleScore: integerAt(game.bestPuzzleScore, `${field}.bestPuzzleScore`, 0, MAX_SCORE),
  };
}

export function decodeAttempt(value: unknown, field: string): FirstAttempt {
  const [finishedAt, grade, score, par, isLowerBetter, solved] = listAt(value, field);
  return {
    finishedAt: integerAt(finishedAt, field, 0, MAX_SECONDS),
    grade: integerAt(grade, field, 1, 3),
    score: integerAt(score, field, -MAX_SCORE, MAX_SCORE),
    par: integerAt(par, field, -MAX_SCORE, MAX_SCORE),
    isLowerBetter: integerAt(isLowerBetter, field, 0, 1) === 1,
    isSolvedAtFirst: integerAt(solved, field, UNSOLVED, SOLVED_AT_FIRST) === SOLVED_AT_FIRST,
    isSolved: solved !== UNSOLVED,
  };
}

function decodeDaily(id: string, value: unknown): FirstAttempt {
  if (id.length > 60 || !isDay(dateOfPuzzle(id))) throw new DamagedProgress("dailies");
  return decodeAttempt(value, `dailies.${id}`);
}

function decodeRecord<T>(value: unknown, field: string, decode: (key: string, value: unknown) => T) {
  const entries = Object.entries(objectAt(value, field));
  return Object.fromEntries(entries.map(([key, each]) => [key, decode(key, each)]));
}

/** Throws `DamagedProgress` or `LaterProgress`. */
export function decodeProgress(value: unknown): Progress {
  const json = objectAt(value, "progress");
  if (integerAt(json.version, "version", 1, Infinity) > PROGRESS_VERSION) throw new LaterProgress();
  return mergeProgress(NO_PROGRESS, {
    games: decodeRecord(json.games, "games", decodeGame),
    matchDays: decodeDays(json.matchDays, "matchDays"),
    puzzleDays: decodeDays(json.puzzleDays, "puzzleDays"),
    dailies: decodeRecord(json.dailies, "dailies", decodeDaily),
  });
}
