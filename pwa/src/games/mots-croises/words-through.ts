import { coordinatesOf } from "../../ui/board/cells";

function runAt(line: string, place: number): string {
  const start = line.lastIndexOf(".", place) + 1;
  return start > place ? "" : (line.slice(start).split(".")[0] ?? "");
}

/** The word across and the word down that a cell is in, if it is in any that is not masked. */
export function wordsThrough(rows: readonly string[], cell: string): string[] {
  const [column, row] = coordinatesOf(cell);
  const down = rows.map((letters) => letters[column]).join("");
  return [...new Set([runAt(rows[row] ?? "", column), runAt(down, row)])].filter((run) =>
    /^[A-Z]{2,}$/.test(run),
  );
}
