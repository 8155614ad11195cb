/** Everyone's results, as the few rows that a phone has room for. */
import type { ComparisonFields } from "../../../generated/puzzle-operations";
import { describeScore } from "../play/scores";
import { say } from "./sentences";

export type Result = NonNullable<ComparisonFields["mine"]>;

export interface SpreadRow {
  label: string;
  count: number;
  isMine: boolean;
}

/** Where the score counts moves or mistakes, that of a failed attempt is no measure of anything. */
export function describeResult({ outcome, score }: Result, game: string, isLowerBetter: boolean): string {
  const written = describeScore(game, score);
  if (outcome === "SOLVED") return say.solved(written);
  return outcome === "FAILED" ? say.failed(isLowerBetter ? null : written) : say.givenUp;
}

/** The best first. Every failed attempt is in one row. */
export function spreadRows({ spread, mine }: ComparisonFields, game: string): SpreadRow[] {
  const labelOf = (result: Result) => describeResult(result, game, true);
  const counts = new Map<string, number>();
  for (const each of spread) counts.set(labelOf(each), (counts.get(labelOf(each)) ?? 0) + each.count);
  return [...counts].map(([label, count]) => ({ label, count, isMine: !!mine && label === labelOf(mine) }));
}

export const countOf = (results: readonly { count: number }[]) =>
  results.reduce((total, { count }) => total + count, 0);
