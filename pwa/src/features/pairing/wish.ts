/** From the games that a player has chosen to a request for pairing. */
import { unreachableError } from "../../api/request";
import { isLive, type Pace, paceArguments } from "../../contracts/pace";
import { GAMES, loadGame } from "../../games/registry";
import { OPTION_SPECS } from "../../generated/option-specs";
import type { Wish } from "../../hosts/online/seeks/seek";
import { deviceStorage } from "../../lib/storage";
import { defaultOptions } from "../shared/OptionField";

const CHOICE_KEY = "pairing-games";
const COUNT_KEY = "pairing-count";

export const GAMES_FOR_TWO = GAMES.filter(({ seats }) => seats.includes(2));

/** In the order of the shelf. Empty for any game. */
export function chosenGames(): string[] {
  const stored = deviceStorage.get<string[]>(CHOICE_KEY, []);
  return GAMES_FOR_TWO.map(({ id }) => id).filter((id) => stored.includes(id));
}

export const rememberGames = (games: readonly string[]) => deviceStorage.set(CHOICE_KEY, games);

/** The next search puts another game first, or two players who take any game would always get the same one. */
export const countSearch = () => deviceStorage.set(COUNT_KEY, deviceStorage.get(COUNT_KEY, 0) + 1);

/** Those that the new-match form starts with, so that its players and these meet. */
async function usualOptions(id: string, pace: Pace) {
  const specs = OPTION_SPECS[id] ?? [];
  const defaults = defaultOptions(specs);
  if (isLive(pace) || !specs.length) return defaults;
  const game = await loadGame(id).catch(() => Promise.reject(unreachableError()));
  return { ...defaults, ...game?.correspondenceDefaults };
}

export async function wishFor(games: readonly string[], pace: Pace): Promise<Wish> {
  const ids = games.length ? games : GAMES_FOR_TWO.map(({ id }) => id);
  const first = deviceStorage.get(COUNT_KEY, 0) % ids.length;
  const [game = "", ...otherGames] = [...ids.slice(first), ...ids.slice(0, first)];
  const [options, ...others] = await Promise.all([game, ...otherGames].map((id) => usualOptions(id, pace)));
  const otherOptions = Object.fromEntries(otherGames.map((id, index) => [id, others[index]]));
  return { game, options, otherGames, otherOptions, ...paceArguments(pace) };
}
