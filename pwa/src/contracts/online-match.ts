/** What only a match on the server has. */
import type { Bank } from "./pace";
import type { Level } from "../generated/device";
import type { OfferKind, Phrase, WholeMatch } from "../generated/match-operations";
import type { HistoryItem } from "./history";

export type { OfferKind, Phrase };

/** An offer or an invitation that was declined, was withdrawn, or has lapsed. */
export type ClosedOffer = NonNullable<WholeMatch["closedOffer"]>;

/** What a player can ask of the server besides a move. Each may throw a `RefusalError`. */
export interface Requests {
  /** Before the match has begun: its creator calls it off, and anyone else frees their seat. */
  leave: () => Promise<void>;
  /** For the host: begins without the absent. Their seats go to bots of this level or, with null, are dropped. */
  start: (fillWith: Level | null) => Promise<void>;
  /** For the host: stops keeping seats for those who have not answered. */
  openKeptSeats: () => Promise<void>;
  offer: (kind: OfferKind) => Promise<void>;
  /** Declining one's own offer withdraws it. */
  answer: (kind: OfferKind, accepts: boolean) => Promise<void>;
  react: (phrase: Phrase) => Promise<void>;
  setForcedMoves: (isOn: boolean) => Promise<void>;
  /**
   * Has the server play for this seat, up to a limit whose meaning is the game's. Null withdraws the order.
   */
  setStandingOrder: (limit: number | null) => Promise<void>;
  /** Puts out every player whose presence `isClaimable`. */
  claim: () => Promise<void>;
  block: (playerId: string) => Promise<void>;
}

/** A move that waits for the network, or that was refused once the network came back. */
export interface UnsentMove {
  move: string;
  /** Why it was not played, as a sentence. */
  refusal?: string;
  discard: () => void;
}

/** Whether a player is at the match, and what may be done about it if they are not. */
export interface Presence {
  isConnected: boolean;
  /** When the win may be claimed from them, in milliseconds since 1970 on the server's clock. */
  claimableAt: number | null;
  isClaimable: boolean;
}

export interface OnlineState {
  requests: Requests;
  /** The open offer, with the seat that made it and the seats that have yet to answer. */
  offer: { kind: OfferKind; seat: number; awaits: readonly number[] } | null;
  /** Set until the player dismisses the news or makes a move. */
  closedOffer: (ClosedOffer & { dismiss: () => void }) | null;
  /** This player created the match. */
  isHost: boolean;
  /** Untimed, or an hour or more a move or in the bank. */
  isSlow: boolean;
  /** By seat: when its player is back from holiday. */
  holidaysUntil: readonly (string | null)[];
  /** It is shown in the lobby. */
  isListed: boolean;
  isRated: boolean;
  /** The most seconds that one move can take. Null if the match is untimed. */
  longestWait: number | null;
  bank: Bank | null;
  /** By seat, the milliseconds in a bank that is not running. Empty without a bank. */
  timeLeft: readonly number[];
  /** On the match's clock: nobody's time runs before then. */
  pausedUntil: number | null;
  /** Its result then changes no rating, and makes no past opponent. */
  endedBeforeAllMoved: boolean;
  wasBegunOffline: boolean;
  isAmongStrangers: boolean;
  /** The group in which it is played, if the player may know. */
  groupId: string | null;
  /** The tournament of that group that paired it. */
  tournamentId: string | null;
  tournamentRound: number | null;
  isRematchOffered: boolean;
  playsForcedMoves: boolean;
  /** The limit of this seat's standing order, if it has one. */
  standingOrderLimit: number | null;
  /** When its clock reads zero, in milliseconds since 1970 on the server's clock. Ahead while it is held. */
  startedAt: number | null;
  /** When the match ends if nobody joins or moves, in milliseconds since 1970 on the server's clock. */
  expiresAt: number | null;
  /** The address for spectators. */
  watchLink: string;
  unsent: readonly UnsentMove[];
  /** What happened while the match was not on the player's screen. */
  missed: readonly HistoryItem[];
}
