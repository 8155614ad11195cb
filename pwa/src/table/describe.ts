/** Puts a result, a move or a length of time into words. */
import type { AnyGame } from "../contracts/game";
import type { HistoryItem } from "../contracts/history";
import type { Sight } from "../contracts/host";
import { say } from "./sentences";

/** Whether a match that ended for this reason has neither a winner nor a draw. */
export const hasNoResult = (reason?: string | null) =>
  ["VOID", "CANCELLED", "EXPIRED"].includes(reason ?? "");

/** Such as "+12" or "−8". */
export function formatRatingChange({ before, after }: { before: number; after: number }): string {
  return after < before ? `−${before - after}` : `+${after - before}`;
}

/** `ownSeat` is the seat to call "you", if there is just one. */
export function describeResult(
  { winners, scores, reason }: Sight,
  names: readonly string[],
  ownSeat?: number | null,
): string {
  if (hasNoResult(reason)) return say.over;
  if (names.length === 1) return say.soloScore(scores[0] ?? 0);
  if (!winners.length) return say.draw;
  if (winners.length === 1 && winners[0] === ownSeat) return say.youWin;
  if (reason === "ABANDONED" && winners.length > 1) return say.over;
  if (names.length > 2 && winners.some((seat) => seat === ownSeat)) return say.youShare;
  if (winners.length > 2) return say.manyWin(winners.length);
  return say.wins(names.filter((_, seat) => winners.includes(seat)));
}

/** Such as "2nd of 5", in a match of three or more. */
export function describeRank({ ranks = [] }: Pick<Sight, "ranks">, seat: number): string | undefined {
  const rank = ranks[seat];
  return rank && ranks.length > 2 ? say.rankAmong(say.ordinal(rank), ranks.length) : undefined;
}

export function describeEndReason(reason: string | null, game: AnyGame): string | undefined {
  const reasons: Record<string, string> = { ...say.reasons, ...game.say.reasons };
  return reasons[reason ?? ""];
}

/** Says who made a move, and what it was, with no full stop. */
export type MoveDescriber = (seat: number, move: string) => string;

export const moveDescriberFor =
  (game: AnyGame, view: unknown, names: readonly string[]): MoveDescriber =>
  (seat, move) =>
    `${names[seat] ?? ""} ${game.describeMove?.(move, view) ?? say.played(move)}`;

export function describeHistoryItem(
  { seat, move, ruling }: HistoryItem,
  names: readonly string[],
  describeMove: MoveDescriber,
): string {
  if (ruling?.type === "taken-back") return say.tookBack(names[ruling.seat] ?? "");
  if (ruling) {
    const leavers = names.filter((_, each) => ruling.seats.includes(each));
    return ruling.type === "claimed" ? say.stayedAway(leavers) : say.timedOut(leavers);
  }
  if (seat === null) return say.timePassed;
  const name = names[seat] ?? "";
  if (move === null) return say.playedInSecret(name);
  return move === "resign" ? say.resigned(name) : `${describeMove(seat, move)}.`;
}

/** A length of time in its two largest units, down to minutes, or in seconds under 100. */
export function formatTimeSpan(seconds: number): string {
  if (seconds < 100) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const withRemainder = (large: string, count: number, unit: string) =>
    count ? `${large} ${count} ${unit}` : large;
  if (hours >= 24) return withRemainder(say.days(Math.floor(hours / 24)), hours % 24, "h");
  return hours ? withRemainder(`${hours} h`, minutes % 60, "min") : `${minutes} min`;
}
