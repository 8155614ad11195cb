import type { WholeMatch } from "../../generated/match-operations";
import { countMatch } from "../progress/match-results";
import { playersOf } from "./players";

/** Adds a finished match to the progress of whoever has a seat in it. */
export function countOnlineMatch(match: WholeMatch): void {
  const { game, seat, scores, winners, reason, commitment, wasBegunOffline } = match;
  // In the part that was played on a device, anyone may have sat in the bot's seat.
  if (typeof seat !== "number" || !reason || wasBegunOffline) return;
  // A match that an earlier release cached has no options.
  const options = (match.options ?? null) as Record<string, unknown> | null;
  countMatch({ game, options, players: playersOf(match), seat, scores, winners, reason, commitment });
}
