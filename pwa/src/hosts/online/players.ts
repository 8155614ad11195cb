/** The seats of a match, between the API's spelling and the app's. */
import type { Level, Player } from "../../contracts/host";
import type { SeatChoice, SeatSummary } from "../../generated/player-operations";

export const LEVELS = { EASY: "easy", MEDIUM: "medium", MASTER: "master" } as const;

/** A match that an earlier release cached does not say `isProgram`. */
type Seat = Omit<SeatSummary, "isProgram"> & { isProgram?: boolean };

export function playersOf({ players }: { players: readonly Seat[] }): Player[] {
  return players.map(({ name, bot, isProgram, isOpen, hasLeft }) => ({
    name: name ?? "",
    bot: bot ? LEVELS[bot] : null,
    ...(isProgram && { isProgram }),
    isOpen,
    hasLeft,
  }));
}

/** Who is to take a seat in a new match. Null leaves it open. */
export type SeatTaker = "me" | Level | null;

export const BOT_CHOICES = { easy: "BOT_EASY", medium: "BOT_MEDIUM", master: "BOT_MASTER" } as const;
const SEAT_CHOICES = { me: "ME", ...BOT_CHOICES } as const;

export const seatChoiceOf = (taker: SeatTaker): SeatChoice => (taker ? SEAT_CHOICES[taker] : "OPEN");
