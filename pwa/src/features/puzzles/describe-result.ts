/** Puts the result of a puzzle into words. */
import type { PuzzleView } from "../../generated/device";
import type { PuzzleResult } from "../../hosts/progress/puzzle-results";
import { isSentPuzzle } from "../../hosts/progress/progress";
import { linkTo } from "../../lib/deployment";
import { formatDay } from "./days";
import { puzzlePath } from "./paths";
import { stars } from "./play/Grade";
import { describePar, describeScore, isScoreTelling, lead } from "./play/scores";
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
  const written = score === undefined ? undefined : describeScore(result.game, score);
  return isAlike ? undefined : say.firstTry(result.isSolvedAtFirst, written);
}

export function describeChallenge({ puzzle, attempt }: Position, friendScore: number): string {
  const gap = isScoreTelling(puzzle, attempt.isSolved) ? lead(puzzle, attempt.score, friendScore) : -1;
  const written = describeScore(puzzle.game, friendScore);
  if (gap === 0) return say.equalledFriend(written);
  return gap > 0 ? say.beatFriend(written) : say.behindFriend(written);
}

/** A few lines about the first attempt. They hold no move, no word and nothing that the player typed. */
export function sharedLines(puzzle: PuzzleView, result: PuzzleResult): string {
  const score = firstScore(result);
  const written = score !== undefined && describeScore(puzzle.game, score);
  const lines = [
    ["Ardoise", puzzle.name, puzzle.date && formatDay(puzzle.date)].filter(Boolean).join(" · "),
    // A friend's pile has no grade, and its outcome depends on that friend's score.
    !isSentPuzzle(puzzle.id) && `${stars(puzzle.grade)} ${describeOutcome(result)}`,
    written && `${result.isSolvedAtFirst ? written : say.firstScore(written)} · ${describePar(puzzle)}`,
    linkTo(puzzlePath(puzzle.id, score)),
  ];
  return lines.filter(Boolean).join("\n");
}
