import { forgetUnansweredCall } from "../../api/create-once";
import { inbox } from "../../api/inbox";
import { callApi, unreachableError } from "../../api/request";
import { serverNow } from "../../api/server-time";
import type { Host, PlayOptions, TableState } from "../../contracts/host";
import type { Requests } from "../../contracts/online-match";
import { type Refusal, refusalOf } from "../../contracts/refusal";
import {
  AnswerOffer,
  BlockPlayer,
  ClaimWin,
  LeaveMatch,
  MakeOffer,
  OpenKeptSeats,
  React,
  ReadRecord,
  Resign,
  SetForcedMoves,
  StartMatch,
  type WholeMatch,
} from "../../generated/match-operations";
import { Observable } from "../../lib/observable";
import { randomHex } from "../../lib/random";
import { countDayPlayed } from "../progress/match-results";
import { readHint } from "./analysis";
import { ClosedOfferTracker } from "./closed-offer-tracker";
import { diceProofFor } from "./dice";
import { FollowedMatch } from "./followed-match";
import { FollowedPresence } from "./followed-presence";
import { muteInInbox } from "./inbox/open-table";
import { linkTo, pathTo } from "./links";
import { removeFromCache } from "./match-cache";
import { countOnlineMatch } from "./match-progress";
import { outbox, type QueuedMove } from "./outbox";
import { SeenTracker } from "./seen-tracker";
import { flushOutbox, queueAndSend, sendUntilAnswered } from "./outbox-sender";
import { BOT_CHOICES } from "./players";
import { askRematch } from "./rematch";
import { say } from "./sentences";
import { setStandingOrder } from "./standing-order";
import { tableStateOf } from "./table-state";

/** Shows a match that the server runs, and sends this device's moves and requests. */
export class OnlineHost implements Host {
  readonly state = new Observable<TableState | string | null>(null);
  readonly #match: FollowedMatch;
  readonly #seen = new SeenTracker(() => this.#publish());
  readonly #presence = new FollowedPresence(() => this.#publish());
  readonly #closedOffers = new ClosedOfferTracker();
  /** Resolves when the last move has been answered. */
  #lastMove: Promise<unknown> = Promise.resolve();
  #isLeaving = false;

  /**
   * With `watchKey`, someone who has no seat follows the match as a spectator. With `groupId` too, they watch
   * as a member of its group, who reads the players' names and words.
   */
  constructor(
    private readonly id: string,
    private readonly watchKey: string | null,
    groupId: string | null = null,
  ) {
    this.#match = new FollowedMatch(id, watchKey, this.#onMatchChange, groupId);
  }

  open(): () => void {
    this.#presence.start();
    this.#match.start();
    const unmute = muteInInbox(this.id);
    const unwatchOutbox = outbox.watch(this.#publish);
    const unwatchInbox = inbox.watch(this.#publish);
    document.addEventListener("visibilitychange", this.#updateSeen);
    flushOutbox();
    // This may be the match whose creation went unanswered. The player's next one must then be a new one.
    forgetUnansweredCall();
    return () => {
      document.removeEventListener("visibilitychange", this.#updateSeen);
      unwatchInbox();
      unwatchOutbox();
      this.#seen.markAway();
      unmute();
      this.#match.stop();
      this.#presence.stop();
    };
  }

  clock = () => {
    const startedAt = this.#match.latest?.startedAt;
    return startedAt ? Math.max(0, serverNow() - Date.parse(startedAt)) : 0;
  };

  async play(_seat: number, move: string, { isQuiet, overtakes }: PlayOptions = {}): Promise<Refusal | null> {
    const match = this.#current();
    const queued: QueuedMove = {
      matchId: this.id,
      move,
      turn: match.turn ?? null,
      idempotencyKey: randomHex(16),
      nonce: diceProofFor(match).nonce,
    };
    const earlierMoves = overtakes ? Promise.resolve() : this.#lastMove;
    // A quiet move skips the outbox, since the board keeps its text as a draft.
    const answer = isQuiet
      ? earlierMoves.then(() => sendUntilAnswered(queued, { target: this.#match }))
      : queueAndSend(queued, earlierMoves, this.#match);
    this.#lastMove = answer.catch(() => undefined);
    if (!isQuiet) {
      this.#seen.clearMissed();
      this.#dismissClosedOffer();
    }
    const refusal = await answer;
    if (!refusal) countDayPlayed();
    const latest = this.#current();
    // The refusal of a word may come before the state in which that word is no longer pending.
    if (refusal && latest.pending === move) this.#receive({ ...latest, pending: null });
    return refusal;
  }

  resign(): Promise<Refusal | null> {
    return callApi(Resign, { matchId: this.id })
      .then(this.#receive)
      .then(() => null, refusalOf);
  }

  hint = () => readHint(this.id);

  takeBack = () => this.#requests.offer("TAKEBACK");

  replayLink = () => Promise.resolve(linkTo("replay", this.id, this.#current().watchKey ?? this.watchKey));

  async record(): Promise<string> {
    const { file } = await callApi(ReadRecord, { matchId: this.id, watchKey: this.watchKey });
    return file;
  }

  async rematch(): Promise<string> {
    return pathTo("match", await askRematch(this.id));
  }

  readonly #requests: Requests = {
    offer: (kind) => callApi(MakeOffer, { matchId: this.id, kind }).then(this.#receive),
    answer: (kind, accepts) => callApi(AnswerOffer, { matchId: this.id, kind, accepts }).then(this.#receive),
    react: (phrase) => callApi(React, { matchId: this.id, phrase }).then(this.#receive),
    setForcedMoves: (isOn) => callApi(SetForcedMoves, { matchId: this.id, isOn }).then(this.#receive),
    setStandingOrder: (limit) => setStandingOrder(this.#current(), limit).then(this.#receive),
    claim: () => callApi(ClaimWin, { matchId: this.id }).then(this.#receive),
    block: (playerId) => callApi(BlockPlayer, { playerId }).then(() => undefined),
    start: (level) =>
      callApi(StartMatch, { matchId: this.id, fillWith: level && BOT_CHOICES[level] }).then(this.#receive),
    openKeptSeats: () => callApi(OpenKeptSeats, { matchId: this.id }).then(this.#receive),
    leave: () => this.#leave(),
  };

  async #leave(): Promise<void> {
    this.#isLeaving = true;
    try {
      await callApi(LeaveMatch, { matchId: this.id });
    } catch (failure) {
      // With this code, an earlier try has freed the seat and its answer was lost.
      if (refusalOf(failure).code !== "MATCH_NOT_FOUND") throw failure;
    }
    removeFromCache(this.id);
  }

  #current(): WholeMatch {
    if (!this.#match.latest) throw unreachableError();
    return this.#match.latest;
  }

  readonly #receive = (match: WholeMatch) => this.#match.receive(match);

  readonly #dismissClosedOffer = () => {
    this.#closedOffers.dismiss(this.#current());
    this.#publish();
  };

  readonly #onMatchChange = () => {
    if (this.#match.latest) this.#closedOffers.update(this.#match.latest);
    this.#presence.update(this.#match.hasAccess ? this.#match.latest : undefined);
    if (this.#match.latest) countOnlineMatch(this.#match.latest);
    this.#publish();
    this.#updateSeen();
  };

  readonly #updateSeen = () => {
    const { latest, isLive } = this.#match;
    if (latest && isLive && !document.hidden) this.#seen.markSeen(latest);
    else this.#seen.markAway();
  };

  readonly #publish = () => {
    this.state.value = this.#stateToShow();
  };

  #stateToShow(): TableState | string | null {
    const { latest: match, hasAccess, isConnectionLost } = this.#match;
    // A player who has just left their seat is on the way to another screen, and needs no error.
    if (!hasAccess && !this.#isLeaving) return say.notSeated;
    if (!match) return isConnectionLost ? unreachableError().message : null;
    // Only the players are given the code, so this is a spectator who has come early.
    if (match.status === "WAITING" && !match.code) return say.notBegun;
    const closedOffer = this.#closedOffers.toShow(match);
    return tableStateOf(match, {
      watchKey: this.watchKey,
      isConnectionLost,
      requests: this.#requests,
      closedOffer: closedOffer && { ...closedOffer, dismiss: this.#dismissClosedOffer },
      missed: this.#seen.missed,
      presence: this.#presence.seats,
    });
  }
}
