/** Turns a match as the server sends it into what the table draws. */
import { inbox } from "../../api/inbox";
import { headStartIn } from "../../contracts/helping-hand";
import type { Player, Sight, TableState } from "../../contracts/host";
import type { OnlineState, Presence, UnsentMove } from "../../contracts/online-match";
import { longestWait } from "../../contracts/pace";
import type { WholeMatch } from "../../generated/match-operations";
import { diceProofFor } from "./dice";
import type { SeatsPresence } from "./followed-presence";
import { linkTo, pathTo } from "./links";
import { discardMove, outbox, queuedMoveFor } from "./outbox";
import { playersOf } from "./players";
import { say } from "./sentences";
import { standingOrderLimitOf } from "./standing-order";

const SLOW_SECONDS = 3600;

/** What the host knows, and the server's state does not say. */
interface HostState extends Pick<OnlineState, "requests" | "closedOffer" | "missed"> {
  /** The spectator's key with which the match was opened. */
  watchKey: string | null;
  isConnectionLost: boolean;
  presence: SeatsPresence;
}

function sightOf(match: WholeMatch, commitment: string): Sight {
  return {
    seat: match.seat ?? null,
    turn: match.turn ?? null,
    reason: match.reason ?? null,
    version: match.version,
    toAct: match.toAct,
    legalMoves: match.legalMoves,
    mayTakeBack: match.mayTakeBack,
    scores: match.scores,
    winners: match.winners,
    ranks: match.ranks,
    commitment,
    view: match.viewJson,
  };
}

function presenceOf({ isConnected, claimableAt, isClaimable }: SeatsPresence[number]): Presence | undefined {
  if (typeof isConnected !== "boolean") return undefined;
  return { isConnected, claimableAt: claimableAt ? Date.parse(claimableAt) : null, isClaimable };
}

function playersWithDetails(match: WholeMatch, host: HostState): Player[] {
  return playersOf(match).map((player, seat) => {
    const { playerId, reaction, rating, ratingLimit } = match.players[seat] ?? {};
    const shown = seat === match.seat || player.hasLeft ? undefined : host.presence[seat];
    const presence = shown && presenceOf(shown);
    // A match that an older build has cached lacks the field.
    const holidays = match.holidaysUntil as WholeMatch["holidaysUntil"] | undefined;
    const isAway = presence?.isConnected === false || Boolean(holidays?.[seat]);
    return { ...player, id: playerId, reaction, rating, ratingLimit, presence, isAway };
  });
}

/** In milliseconds since the match began. */
function onMatchClock({ startedAt }: WholeMatch, moment?: string | null): number | null {
  return moment && startedAt ? Date.parse(moment) - Date.parse(startedAt) : null;
}

/** The moves that were refused, and the one for this turn if it has had to wait. */
function unsentMovesOf(match: WholeMatch): UnsentMove[] {
  return outbox.value
    .filter(({ matchId }) => matchId === match.id)
    .filter(({ refusal, isLate, turn }) => Boolean(refusal) || (isLate && turn === match.turn))
    .map((queued) => ({ move: queued.move, refusal: queued.refusal, discard: () => discardMove(queued) }));
}

function connectionWarning(match: WholeMatch, { isConnectionLost }: HostState): string | undefined {
  if (!isConnectionLost || match.status === "FINISHED") return undefined;
  const inInbox = inbox.value?.matches.find(({ id }) => id === match.id);
  return inInbox && inInbox.version > match.version ? say.outdated : say.reconnecting;
}

function onlineStateOf(match: WholeMatch, host: HostState): OnlineState {
  // A rematch is on offer for exactly as long as it is among the player's challenges.
  const isChallenged = inbox.value?.challenges.some(({ matchId }) => matchId === match.rematchId) ?? false;
  return {
    requests: host.requests,
    offer: match.offer ?? null,
    closedOffer: host.closedOffer,
    isHost: (match.seat ?? null) === match.host,
    isSlow: (longestWait(match) ?? Infinity) >= SLOW_SECONDS,
    holidaysUntil: match.holidaysUntil,
    isListed: match.isListed,
    isRated: match.isRated,
    longestWait: longestWait(match),
    bank: match.bank ?? null,
    timeLeft: match.bank ? match.timeLeft : [],
    pausedUntil: onMatchClock(match, match.pausedUntil),
    endedBeforeAllMoved: match.endedBeforeAllMoved,
    wasBegunOffline: match.wasBegunOffline,
    isAmongStrangers: match.isAmongStrangers,
    groupId: match.groupId ?? null,
    tournamentId: match.tournamentId ?? null,
    tournamentRound: match.tournamentRound ?? null,
    isRematchOffered: isChallenged && !host.isConnectionLost,
    playsForcedMoves: match.playsForcedMoves,
    standingOrderLimit: standingOrderLimitOf(match),
    startedAt: match.startedAt ? Date.parse(match.startedAt) : null,
    expiresAt: match.expiresAt ? Date.parse(match.expiresAt) : null,
    watchLink: linkTo("match", match.id, match.watchKey ?? host.watchKey),
    unsent: unsentMovesOf(match),
    missed: host.missed,
  };
}

export function tableStateOf(match: WholeMatch, host: HostState): TableState {
  const { commitment } = diceProofFor(match);
  const sight = sightOf(match, commitment);
  const players = playersWithDetails(match, host);
  const { seat } = sight;
  // Someone who has left a match that goes on without them watches the rest of it.
  const isWatching = seat === null || (sight.reason === null && players[seat]?.hasLeft);
  return {
    game: match.game,
    players,
    own: isWatching ? [] : [sight],
    common: sight,
    allowsHints: (match.allowsHints || match.hintsSeat === seat) && !isWatching,
    helpingHand: { headStart: headStartIn(match.options), hintsSeat: match.hintsSeat ?? null },
    takebackSeat: match.mayTakeBack && !isWatching ? seat : null,
    reviewPath: pathTo("replay", match.id, seat === null ? host.watchKey : null),
    invite: match.status === "WAITING" ? match.code : null,
    deadlines: match.deadlines.map((moment) => onMatchClock(match, moment)),
    pending: match.pending ?? queuedMoveFor(match)?.move,
    warning: commitment === match.commitment ? connectionWarning(match, host) : say.diceChanged,
    online: onlineStateOf(match, host),
  };
}
