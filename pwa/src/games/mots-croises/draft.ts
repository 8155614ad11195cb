/** Where the cursor goes as letters are pencilled in, and how the draft reads. The core judges it. */
import { cellAt, coordinatesOf, isWithin } from "../../ui/board/cells";

export interface Draft {
  letters: { cell: string; letter: string }[];
  cursor: string | null;
  isAcross: boolean;
  /** Where the cursor was put, and every letter typed since. */
  typing?: { from: string; keys: string };
}

type Letters = ReadonlyMap<string, string>;

export const EMPTY_DRAFT: Draft = { letters: [], cursor: null, isAcross: true };

/** From a move such as `C4=A D4=S`. */
export function lettersOf(move: string): Draft["letters"] {
  return move.split(" ").map((part) => {
    const [cell = "", letter = ""] = part.split("=");
    return { cell, letter };
  });
}

function step(cell: string, isAcross: boolean, by: number): string {
  const [column, row] = coordinatesOf(cell);
  return cellAt(isAcross ? [column + by, row] : [column, row + by]);
}

/** The first cell past an unbroken run of letters. */
function beyond(cell: string, isAcross: boolean, by: number, letters: Letters): string {
  const next = step(cell, isAcross, by);
  return letters.has(next) ? beyond(next, isAcross, by, letters) : next;
}

/** The first cell of the run of letters that leads up to this cell. */
const runStart = (cell: string, isAcross: boolean, letters: Letters) =>
  step(beyond(cell, isAcross, -1, letters), isAcross, 1);

/** The cursor faces the way that a hint goes, or else the letters that it touches. A second tap turns it. */
export function withCursorAt(
  draft: Draft,
  cell: string,
  played: Letters,
  hinted: readonly string[] = [],
): Draft {
  const touches = (isAcross: boolean) => [-1, 1].some((by) => played.has(step(cell, isAcross, by)));
  const facesAcross = hinted.includes(cell)
    ? hinted.every((other) => coordinatesOf(other)[1] === coordinatesOf(cell)[1])
    : touches(true) || !touches(false);
  return {
    ...draft,
    cursor: cell,
    isAcross: cell === draft.cursor ? !draft.isAcross : facesAcross,
    typing: { from: cell, keys: "" },
  };
}

/** The letters to pencil if the keys spell a whole word, or its start, through the letters that are on the grid. */
function spelledOut(from: string, keys: string, isAcross: boolean, played: Letters, size: number) {
  const letters = [];
  let cell = runStart(from, isAcross, played);
  for (const letter of keys) {
    if (!isWithin(coordinatesOf(cell), size) || (played.get(cell) ?? letter) !== letter) return null;
    if (!played.has(cell)) letters.push({ cell, letter });
    cell = step(cell, isAcross, 1);
  }
  return letters.length <= 2 ? letters : null;
}

/** One may type the two new letters, or the whole word. Any other third letter takes the place of the second. */
export function withLetterTyped(draft: Draft, letter: string, played: Letters, size: number): Draft {
  const { cursor, isAcross } = draft;
  if (!cursor || played.has(cursor)) return draft;
  const typing = draft.typing && { ...draft.typing, keys: draft.typing.keys + letter };
  const isWord = typing && typing.keys.length > 2;
  const letters = (isWord ? spelledOut(typing.from, typing.keys, isAcross, played, size) : null) ?? [
    ...draft.letters.filter(({ cell }) => cell !== cursor).slice(0, 1),
    { cell: cursor, letter },
  ];
  const last = letters.at(-1)?.cell;
  if (!last) return { letters, isAcross, typing, cursor: typing?.from ?? cursor };
  const next = beyond(last, isAcross, 1, played);
  return {
    letters,
    isAcross,
    typing,
    cursor: letters.length < 2 && isWithin(coordinatesOf(next), size) ? next : last,
  };
}

export function withLetterErased(draft: Draft): Draft {
  const target = draft.letters.find(({ cell }) => cell === draft.cursor) ?? draft.letters.at(-1);
  if (!target) return draft;
  const letters = draft.letters.filter((each) => each !== target);
  const typing = letters.length ? undefined : { from: target.cell, keys: "" };
  return { ...draft, letters, cursor: target.cell, typing };
}

/** The run of letters that holds both pencilled ones, if there is one. */
export function draftedWord({ letters: [first, second] }: Draft, played: Letters): string | null {
  if (!first || !second) return null;
  const letters = new Map([...played, [first.cell, first.letter], [second.cell, second.letter]]);
  const isAcross = coordinatesOf(first.cell)[1] === coordinatesOf(second.cell)[1];
  const cells = [];
  let cell = runStart(first.cell, isAcross, letters);
  while (letters.has(cell)) {
    cells.push(cell);
    cell = step(cell, isAcross, 1);
  }
  return cells.includes(second.cell) ? cells.map((each) => letters.get(each)).join("") : null;
}
