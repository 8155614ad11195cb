import { gameName, GAMES } from "../../games/registry";
import { interfaceLanguage } from "../../lib/language";
import { say } from "./sentences";

/** The games that a seek may become: "Morpion or Donjon", or "Any game". */
export function describeGames(ids: readonly string[]): string {
  const games = GAMES.filter(({ id }) => ids.includes(id));
  if (games.length === GAMES.length) return say.anyGame;
  return new Intl.ListFormat(interfaceLanguage.value, { type: "disjunction" }).format(games.map(gameName));
}
