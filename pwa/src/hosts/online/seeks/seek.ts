/** A search for a player, from the request until its player has opened the match. */
import { isLive } from "../../../contracts/pace";
import type { MatchSummary, PairVariables } from "../../../generated/player-operations";

/** What a player asks for. */
export type Wish = Omit<PairVariables, "idempotencyKey">;

/**
 * `called`: someone has come, and the player has not seen the match. `lapsed`: a live seek has ended with nobody.
 * `missed`: a live match has ended before the player saw it.
 */
export type Stage = "waiting" | "called" | "lapsed" | "missed";

/** What the device stores of a seek, so that its call outlives a reload. */
export interface SeekNote {
  /** A higher `seenVersion` means that the player has opened the match, on any device. */
  seenVersion: number;
  /** Missing on the player's other devices. */
  wish?: Wish;
  /** On this device's clock. */
  notedAt: number;
}

export interface Seek {
  match: MatchSummary;
  stage: Stage;
  wish?: Wish;
  /** The server cannot be reached, so a live seek is about to lapse and a call would not be heard. */
  isCutOff: boolean;
}

/** Empty unless it waits for quick pairing. What an earlier release has cached lacks the field. */
export const soughtGamesOf = ({ soughtGames = [] }: { soughtGames?: readonly string[] }) => soughtGames;

/** Null once there is nothing more to tell the player. */
export function stageOf(match: MatchSummary, { seenVersion, wish }: SeekNote): Stage | null {
  if (match.status === "WAITING") return "waiting";
  const isUnseen = (match.seenVersion ?? 0) <= seenVersion;
  if (match.status === "PLAYING") return isUnseen ? "called" : null;
  // The end of a slow seek is in the inbox, and only the device that asked can offer to ask again.
  if (!isLive(match) || !wish) return null;
  if (match.reason === "EXPIRED") return "lapsed";
  return match.startedAt && isUnseen ? "missed" : null;
}
