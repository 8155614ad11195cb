/** What the screens read in a puzzle's id without the core, which alone says whether there is such a puzzle. */
import type { GameInfo } from "../../contracts/catalogue";
import { findGameInfo } from "../../games/registry";
import { KIND_NAMES } from "../../generated/puzzles";
import { puzzleResult } from "../../hosts/progress/puzzle-results";
import { defaultDictionary, DICTIONARIES, isDictionaryLanguage } from "../../lib/dictionaries";
import { inInterfaceLanguage, interfaceLanguage } from "../../lib/language";
import { gamesOn, hasBegunSomewhere, isDay } from "./days";
import { storedAttempt } from "./play/stored-attempts";

export interface PuzzleAddress {
  id: string;
  gameInfo: GameInfo;
  /** Of its words. */
  language: string;
  /** Only of a daily puzzle. */
  day?: string;
  /** A position that a friend sent has none. */
  grade?: number;
}

const ID = /^([a-z-]+)_([a-z]{2})_(?:(\d{4}-\d\d-\d\d)$|g([123])_|sent_)/;

/** The language of the puzzles that are offered. */
export const ownLanguage = () => defaultDictionary(interfaceLanguage.value);

/** The game, if it has a kind of puzzle. */
export const findKind = (game: string) => (Object.hasOwn(KIND_NAMES, game) ? findGameInfo(game) : undefined);

export const kindName = ({ id }: GameInfo) => inInterfaceLanguage(KIND_NAMES[id] ?? {});

export const hasWords = ({ traits }: GameInfo) => traits.includes("words");

const isBegun = (id: string) => puzzleResult(id) !== undefined || storedAttempt(id) !== null;

export function readId(id: string): PuzzleAddress | null {
  const [, game = "", language, day, grade] = ID.exec(id) ?? [];
  const gameInfo = findKind(game);
  if (!gameInfo || !isDictionaryLanguage(language) || (day && !isDay(day))) return null;
  if (!day) return { id, gameInfo, language, grade: grade ? Number(grade) : undefined };
  return { id, gameInfo, language, day, grade: gamesOn(day).find((each) => each.game === game)?.grade };
}

/**
 * A puzzle with no words is the same in every language, so it has one result: under the id that the player
 * has begun, or else under that of their own language.
 */
export function ownAddress(address: PuzzleAddress): PuzzleAddress {
  if (hasWords(address.gameInfo)) return address;
  const inLanguage = (language: string) => ({
    ...address,
    language,
    id: address.id.replace(`_${address.language}_`, `_${language}_`),
  });
  const begun = [ownLanguage(), ...Object.keys(DICTIONARIES)].map(inLanguage).find(({ id }) => isBegun(id));
  return begun ?? inLanguage(ownLanguage());
}

/** A day's puzzles, the easiest first. */
export function dailyPuzzles(day: string): PuzzleAddress[] {
  return gamesOn(day)
    .flatMap(({ game }) => readId(`${game}_${ownLanguage()}_${day}`) ?? [])
    .map(ownAddress);
}

/** A puzzle that is begun stays open, even if the device's clock is then set back. */
export const isOut = ({ id, day }: PuzzleAddress) => !day || hasBegunSomewhere(day) || isBegun(id);
