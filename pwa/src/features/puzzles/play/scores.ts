import type { PuzzleView } from "../../../generated/device";
import { say } from "../sentences";
import type { Position } from "./source";

interface Scoring {
  isLowerBetter: boolean;
}

/** By how much a score is better than another: negative if it is worse. */
export const lead = ({ isLowerBetter }: Scoring, score: number, other: number) =>
  isLowerBetter ? other - score : score - other;

/** Where the score counts moves, that of an attempt which failed is no measure of anything. */
export const isScoreTelling = ({ isLowerBetter }: Scoring, isSolved: boolean) => isSolved || !isLowerBetter;

/** What a game's puzzle counts, where that is not points. */
const UNITS: Partial<Record<string, keyof typeof say.units>> = {
  architecte: "turns",
  "bataille-navale": "misses",
  "bourse-aux-lettres": "ecus",
  "course-a-la-voile": "turns",
  "lettres-sup": "words",
  "message-secret": "boxes",
  morpion: "moves",
  "pair-impair": "moves",
  "tresor-du-dragon": "percent",
};

/** A score with its unit, such as “3 moves”. */
export const describeScore = (game: string, score: number) => say.units[UNITS[game] ?? "points"](score);

export const describePar = ({ isProved, par }: PuzzleView, written = String(par)) =>
  isProved ? say.best(written) : say.master(written);

/** The score, the target and the par, where each tells something. The line is narrow, so only the first has a unit. */
export function describeFigures({ puzzle, attempt }: Position): string {
  const { game, target, par } = puzzle;
  const figures: string[] = [];
  const written = (score: number) => (figures.length > 0 ? String(score) : describeScore(game, score));
  if (isScoreTelling(puzzle, attempt.isSolved)) figures.push(written(attempt.score));
  if (target !== par) figures.push(say.target(written(target)));
  return [...figures, describePar(puzzle, written(par))].join(" · ");
}
