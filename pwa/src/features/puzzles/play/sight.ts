import type { Sight } from "../../../contracts/host";
import type { PuzzleState } from "./PuzzleRunner";

/** What a board expects of a match, for the scene on screen. Its `reason` is `SOLVED` or `FAILED` at the end. */
export function sightOf({ puzzle: { seat }, attempt, stored, passingIndex, solution }: PuzzleState): Sight {
  const isPassing = passingIndex !== undefined;
  const isOver = attempt.isFinished && !isPassing;
  const outcome = attempt.isSolved ? "SOLVED" : "FAILED";
  return {
    seat,
    view: isPassing ? attempt.passingViews[passingIndex] : attempt.view,
    version: solution?.step ?? stored.moves.length,
    turn: [stored.number, solution?.step ?? stored.turn, passingIndex].join("/"),
    toAct: isOver ? [] : [seat],
    legalMoves: isPassing || solution ? [] : attempt.legalMoves,
    mayTakeBack: false,
    scores: attempt.scores,
    winners: isOver && attempt.isSolved ? [seat] : [],
    reason: isOver ? outcome : null,
    commitment: "",
  };
}
