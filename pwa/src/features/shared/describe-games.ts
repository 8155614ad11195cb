import { gameName, GAMES } from "../../games/registry";
import { interfaceLanguage } from "../../lib/language";
import { say } from "./sentences";

/** The games that a seek may become: "Morpion or Donjon", or "Any game". `except` is one that is already shown. */
export function describeGames(ids: readonly string[], except?: string): string {
  const games = GAMES.filter(({ id }) => ids.includes(id));
  if (games.length === GAMES.length) return say.anyGame;
  const names = games.filter(({ id }) => id !== except).map(gameName);
  return new Intl.ListFormat(interfaceLanguage.value, { type: "disjunction" }).format(names);
}
