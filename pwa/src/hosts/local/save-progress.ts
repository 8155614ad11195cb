/** What the matches on this device add to the player's progress. */
import { countDayPlayed, countMatch } from "../progress/match-results";
import type { Save } from "./save-format";

/** The seat of the only person in a match. Null if there are several. */
export function soleSeatOf({ players }: Save): number | null {
  const seats = players.flatMap(({ bot }, seat) => (bot ? [] : seat));
  return seats.length === 1 ? (seats[0] ?? null) : null;
}

/** It ignores a match in play. Where several people share the device, nothing says which of them the progress belongs to. */
export function countSave(save: Save): void {
  const seat = soleSeatOf(save);
  const { scores, winners, reason, commitment } = save.match.spectator;
  if (seat === null || reason === null) return;
  const players = save.players.map((each, index) => ({ ...each, hasLeft: save.match.left.includes(index) }));
  countMatch({ game: save.game, options: save.options, players, seat, scores, winners, reason, commitment });
}

export function countEarlierSave(save: Save): void {
  countDayPlayed(save.savedAt);
  countSave(save);
}
