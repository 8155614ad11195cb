import { puzzleResult } from "../../hosts/progress/puzzle-results";
import { dailyPuzzles, type PuzzleAddress } from "./ids";
import { say } from "./sentences";

export const puzzlePath = (id: string, beat?: number) =>
  beat === undefined ? `/puzzles/${id}` : `/puzzles/${id}?beat=${beat}`;

/** It makes a new puzzle each time that it is opened. */
export const endlessPath = (game: string, grade: number) => `/puzzles/${game}?grade=${grade}`;

/** A whole number in the address's query. A link often comes with punctuation after it. */
export function numberInQuery(name: string): number | undefined {
  const found = /^-?\d{1,6}(?![\p{L}\p{N}]|[.,]\d)/u.exec(
    new URLSearchParams(location.search).get(name) ?? "",
  );
  return found ? Number(found[0]) : undefined;
}

/** Another puzzle of the same day that has no result yet, or else a new one of the same kind and grade. */
export function nextPath({ gameInfo, day }: PuzzleAddress, grade: number): string {
  const others = day ? dailyPuzzles(day).filter((other) => other.gameInfo !== gameInfo) : [];
  const waiting = others.find(({ id }) => !puzzleResult(id));
  return waiting ? puzzlePath(waiting.id) : endlessPath(gameInfo.id, grade);
}

let listPath = "/puzzles";

/** The list has several paths, and a puzzle leads back to the one that was last shown. */
export function noteListPath(path: string): void {
  listPath = path;
}

export const backToList = () => ({ to: listPath, label: say.allPuzzles });
