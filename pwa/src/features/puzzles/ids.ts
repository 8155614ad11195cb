/** What the screens read in a puzzle's id without the core, which alone says whether there is such a puzzle. */

export interface PuzzleAddress {
  id: string;
  game: string;
  /** Of its words. */
  language: string;
  /** Of a daily puzzle, such as 2027-01-31. */
  day?: string;
  /** Of an endless puzzle. */
  grade?: number;
}

const ID = /^([a-z-]+)_([a-z]{2})_(?:(\d{4}-\d\d-\d\d)$|g([123])_|sent_)/;

export function readId(id: string): PuzzleAddress | null {
  const [, game, language, day, grade] = ID.exec(id) ?? [];
  return game && language ? { id, game, language, day, grade: grade ? Number(grade) : undefined } : null;
}
