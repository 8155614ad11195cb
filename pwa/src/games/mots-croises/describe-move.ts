import { describeByVerb } from "../../ui/board/describe-move";
import { say as sayBoard } from "../../ui/board/sentences";
import { lettersOf } from "./draft";
import { say } from "./sentences";

const inWords = (move: string) => lettersOf(move).map(({ cell, letter }) => say.moves.letterIn(letter, cell));

export function describeMove(move: string): string | undefined {
  return describeByVerb(move, {
    ...sayBoard.appeals.moves,
    cell: (letters) => say.moves.wrote(inWords(letters)),
    ask: (letters) => say.moves.asked(inWords(letters)),
    pass: () => say.moves.passed,
  });
}
