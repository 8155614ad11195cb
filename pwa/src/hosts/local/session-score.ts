/** The running score of the same players over their recent matches on this device, in any game. */
import type { Player } from "../../contracts/host";
import { displayNames } from "../../ui/display-names";
import { isFinished, type Save } from "./save-format";
import { readableSaves } from "./saves";

const SESSION_MS = 8 * 3600 * 1000;

/** Fixes the default names, so that "Player 1" stays the same person when a rematch rotates the seats. */
export function withFixedNames(players: readonly Player[]): Player[] {
  const shownNames = displayNames(players);
  // Someone alone among bots is "Player 1" in any seat.
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  return players.map((player, seat) => ({
    ...player,
    name: player.bot || isAlone ? player.name : (shownNames[seat] ?? ""),
  }));
}

/** By seat, what identifies a player from one match to the next. */
function playerKeysOf({ players }: Save): string[] {
  return withFixedNames(players).map(({ name, bot }) => (bot ? `bot/${bot}` : `person/${name}`));
}

function isSameSession(one: Save, other: Save): boolean {
  const hasSamePlayers =
    JSON.stringify(playerKeysOf(one).sort()) === JSON.stringify(playerKeysOf(other).sort());
  return hasSamePlayers && Math.abs(one.savedAt - other.savedAt) < SESSION_MS;
}

function winnerKeysOf(save: Save): (string | undefined)[] {
  const keys = playerKeysOf(save);
  return save.match.spectator.winners.map((seat) => keys[seat]);
}

/** By seat, the matches won. Null until two are finished, or if two players cannot be told apart. */
export async function sessionScoreOf(save: Save): Promise<number[] | null> {
  const keys = playerKeysOf(save);
  const hasDistinctRivals = keys.length > 1 && new Set(keys).size === keys.length;
  if (!hasDistinctRivals) return null;
  const saves = (await readableSaves()) ?? [];
  const finished = saves.filter((each) => isFinished(each) && isSameSession(each, save));
  if (finished.length < 2) return null;
  const winners = finished.flatMap(winnerKeysOf);
  return keys.map((key) => winners.filter((winner) => winner === key).length);
}
