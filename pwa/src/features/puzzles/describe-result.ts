/** Puts the result of a puzzle into words. */
import type { PuzzleView } from "../../generated/device";
import type { PuzzleResult } from "../../hosts/progress/puzzle-results";
import { linkTo } from "../../lib/deployment";
import { formatDay } from "./days";
import { puzzlePath } from "./paths";
import { stars } from "./play/Grade";
import { describePar, isScoreTelling, lead } from "./play/scores";
import type { Position } from "./play/source";
import { say } from "./sentences";

const firstScore = (result: PuzzleResult) =>
  isScoreTelling(result, result.isSolvedAtFirst) ? result.score : undefined;

export function describeOutcome({ isSolved, isSolvedAtFirst }: PuzzleResult): string {
  if (isSolvedAtFirst) return say.solvedAtFirst;
  return isSolved ? say.solvedLater : say.notSolvedYet;
}

/** Nothing if the attempt on screen went as the first did. */
export function describeFirstTry({ attempt }: Position, result: PuzzleResult): string | undefined {
  const score = firstScore(result);
  const isAlike = attempt.isSolved === result.isSolvedAtFirst && (score ?? attempt.score) === attempt.score;
  return isAlike ? undefined : say.firstTry(result.isSolvedAtFirst, score);
}

export function describeChallenge({ puzzle, attempt }: Position, friendScore: number): string {
  const gap = isScoreTelling(puzzle, attempt.isSolved) ? lead(puzzle, attempt.score, friendScore) : -1;
  if (gap === 0) return say.equalledFriend(friendScore);
  return gap > 0 ? say.beatFriend(friendScore) : say.behindFriend(friendScore);
}

/** A few lines about the first attempt. They hold no move, no word and nothing that the player typed. */
export function sharedLines(puzzle: PuzzleView, result: PuzzleResult): string {
  const score = firstScore(result);
  const lines = [
    ["Ardoise", puzzle.name, puzzle.date && formatDay(puzzle.date)].filter(Boolean).join(" · "),
    `${stars(puzzle.grade)} ${describeOutcome(result)}`,
    score !== undefined &&
      `${result.isSolvedAtFirst ? say.score(score) : say.firstScore(score)} · ${describePar(puzzle)}`,
    linkTo(puzzlePath(puzzle.id, score)),
  ];
  return lines.filter(Boolean).join("\n");
}
