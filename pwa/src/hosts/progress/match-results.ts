/** What a match adds to the player's progress, on this device or online. */
import { headStartIn } from "../../contracts/helping-hand";
import type { Level, Player } from "../../contracts/host";
import { OPTION_SPECS } from "../../generated/option-specs";
import { Observable } from "../../lib/observable";
import { MAX_SCORE } from "./format";
import { LEVELS, localDay, NO_GAME_PROGRESS } from "./progress";
import { addProgress, progress } from "./store";

/** A match that ended so was not played to its end, and its score is no personal best. */
const CUT_SHORT = [
  "RESIGNED",
  "TIMED_OUT",
  "CLAIMED",
  "DRAW_AGREED",
  "ABANDONED",
  "VOID",
  "CANCELLED",
  "EXPIRED",
];
/** These make no score easier to reach. A head start is looked at apart, since it may be a rival's. */
const NEUTRAL_OPTIONS = ["language", "decentWords", "headStart", "headStartSeat"];

export interface FinishedMatch {
  game: string;
  /** Null if they are not known. */
  options: Record<string, unknown> | null;
  players: readonly Player[];
  /** The player's. */
  seat: number;
  scores: readonly number[];
  winners: readonly number[];
  reason: string;
  /** It identifies the match. */
  commitment: string;
}

/** The stamps that a match has just added, for its result to announce. */
export const newStamps = new Observable<{ commitment: string; levels: Level[] } | null>(null);

const hasHeadStart = ({ options, seat }: FinishedMatch) => headStartIn(options)?.seat === seat;

/** An outright win against bots alone earns a stamp for each level at the table. Hints and takebacks are allowed. */
function stampsOf(match: FinishedMatch): Level[] {
  const { players, seat, winners } = match;
  const rivals = players.filter((_, each) => each !== seat);
  const isAmongBots = rivals.every(({ bot, hasLeft }) => bot && !hasLeft);
  const hasWonOutright = winners.length === 1 && winners[0] === seat;
  if (!isAmongBots || !hasWonOutright || hasHeadStart(match)) return [];
  return LEVELS.filter((level) => rivals.some(({ bot }) => bot === level));
}

function hasUsualOptions({ game, options }: FinishedMatch): boolean {
  const specs = (OPTION_SPECS[game] ?? []).filter(({ name }) => !NEUTRAL_OPTIONS.includes(name));
  return options !== null && specs.every((spec) => (options[spec.name] ?? spec.default) === spec.default);
}

function comparableScoreOf(match: FinishedMatch): number {
  if (CUT_SHORT.includes(match.reason) || hasHeadStart(match) || !hasUsualOptions(match)) return 0;
  return Math.min(MAX_SCORE, Math.max(0, match.scores[match.seat] ?? 0));
}

/** Counting a match again changes nothing. */
export function countMatch(match: FinishedMatch): void {
  const { game, players, seat, commitment } = match;
  // A bot has played the rest for a player who left.
  if (players[seat]?.hasLeft) return;
  const before = progress.value.games[game] ?? NO_GAME_PROGRESS;
  const levels = stampsOf(match).filter((level) => !before.stamps.includes(level));
  const bestScore = comparableScoreOf(match);
  if (levels.length === 0 && bestScore <= before.bestScore) return;
  addProgress({ games: { [game]: { ...NO_GAME_PROGRESS, stamps: levels, bestScore } } });
  if (levels.length > 0) newStamps.value = { commitment, levels };
}

/** Call it when the player has made a move. */
export function countDayPlayed(moment = Date.now()): void {
  const day = localDay(moment);
  if (!progress.value.matchDays.includes(day)) addProgress({ matchDays: [day] });
}
