import { say } from "../sentences";

interface Scoring {
  isLowerBetter: boolean;
}

/** By how much a score is better than another: negative if it is worse. */
export const lead = ({ isLowerBetter }: Scoring, score: number, other: number) =>
  isLowerBetter ? other - score : score - other;

/** Where the score counts moves, that of an attempt which failed is no measure of anything. */
export const isScoreTelling = ({ isLowerBetter }: Scoring, isSolved: boolean) => isSolved || !isLowerBetter;

export const describePar = ({ isProved, par }: { isProved: boolean; par: number }) =>
  isProved ? say.best(par) : say.master(par);
