/** One try at sending a move: on the socket if the match's stream is running, and over HTTP if that is slow. */
import { callOverSocket, checkSocket } from "../../api/reconnecting-socket";
import { callApi, unreachableError } from "../../api/request";
import { refusalOf } from "../../contracts/refusal";
import {
  PlayMove,
  type PlayMoveVariables,
  SendMove,
  type WholeMatch,
} from "../../generated/match-operations";
import { cacheMatches } from "./match-cache";

const SHORTEST_HEAD_START_MS = 1000;
const LONGEST_HEAD_START_MS = 5000;

/**
 * How long the socket has before a move also goes over HTTP, with the same idempotency key. It grows when answers
 * are slow: second copies from every phone would keep an overloaded server from catching up.
 */
let headStartMs = SHORTEST_HEAD_START_MS;

function noteRoundTrip(milliseconds: number): void {
  headStartMs = Math.min(Math.max(3 * milliseconds, SHORTEST_HEAD_START_MS), LONGEST_HEAD_START_MS);
}

/** Where the state that follows a move goes. A `FollowedMatch` is one. */
export interface MoveTarget {
  /** Whether the match's stream is running. */
  readonly isLive: boolean;
  receive: (match: WholeMatch) => void;
  stateAt: (version: number) => Promise<WholeMatch>;
}

/** For a move that an earlier visit left in the outbox. */
export const NO_TABLE: MoveTarget = {
  isLive: false,
  receive: (match) => cacheMatches([match]),
  stateAt: () => Promise.reject(unreachableError()),
};

async function overHttp(move: PlayMoveVariables, target: MoveTarget, isWanted = () => true) {
  const match = await callApi(PlayMove, move);
  if (isWanted()) target.receive(match);
  return match;
}

/** It waits for the stream too: the table draws a move from the outbox only until this has resolved. */
async function overSocket(move: PlayMoveVariables, target: MoveTarget): Promise<Pick<WholeMatch, "pending">> {
  const sentAt = performance.now();
  const answer = await callOverSocket(SendMove, move);
  noteRoundTrip(performance.now() - sentAt);
  return answer.pending ? answer : target.stateAt(answer.version);
}

/** Once it resolves, the target has the state that follows the move, unless a word is still `pending`. */
export function sendMove(move: PlayMoveVariables, target: MoveTarget): Promise<Pick<WholeMatch, "pending">> {
  if (!target.isLive) return overHttp(move, target);
  let isSettled = false;
  let endHeadStart: () => void;
  const byHttp = new Promise<void>((resolve) => (endHeadStart = resolve)).then(() => {
    checkSocket();
    // An answer that has lost the race may show as pending a word that was refused since, at the same version.
    return overHttp(move, target, () => !isSettled);
  });
  const timer = setTimeout(() => endHeadStart(), headStartMs);
  const bySocket = overSocket(move, target).catch((failure: unknown) => {
    if (refusalOf(failure).code !== "UNREACHABLE") throw failure;
    endHeadStart();
    return byHttp;
  });
  return Promise.race([bySocket, byHttp]).finally(() => {
    isSettled = true;
    clearTimeout(timer);
  });
}
