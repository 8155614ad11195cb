/** One try at sending a move: on the socket if the match's stream is running, and over HTTP if that is slow. */
import { callOverSocket, checkSocket } from "../../api/reconnecting-socket";
import { callApi, unreachableError } from "../../api/request";
import { RefusalError } from "../../contracts/refusal";
import {
  PlayMove,
  type PlayMoveVariables,
  SendMove,
  type WholeMatch,
} from "../../generated/match-operations";
import { cacheMatches } from "./match-cache";

/** A socket that has died silently holds a move up for this long. The idempotency key makes a second copy harmless. */
const SOCKET_HEAD_START_MS = 400;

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

async function overHttp(move: PlayMoveVariables, target: MoveTarget): Promise<WholeMatch> {
  const match = await callApi(PlayMove, move);
  target.receive(match);
  return match;
}

/** It waits for the stream too: the table draws a move from the outbox only until this has resolved. */
async function overSocket(move: PlayMoveVariables, target: MoveTarget): Promise<Pick<WholeMatch, "pending">> {
  const answer = await callOverSocket(SendMove, move);
  return answer.pending ? answer : target.stateAt(answer.version);
}

/** Once it resolves, the target has the state that follows the move, unless a word is still `pending`. */
export function sendMove(move: PlayMoveVariables, target: MoveTarget): Promise<Pick<WholeMatch, "pending">> {
  if (!target.isLive) return overHttp(move, target);
  let timer: number | undefined;
  const firstAnswer = new Promise<Pick<WholeMatch, "pending">>((resolve, reject) => {
    function fallBack() {
      clearTimeout(timer);
      timer = undefined;
      checkSocket();
      overHttp(move, target).then(resolve, reject);
    }
    timer = setTimeout(fallBack, SOCKET_HEAD_START_MS);
    overSocket(move, target).then(resolve, (failure: unknown) => {
      const isUnreachable = failure instanceof RefusalError && failure.refusal.code === "UNREACHABLE";
      if (!isUnreachable) reject(failure as Error);
      else if (timer !== undefined) fallBack();
    });
  });
  return firstAnswer.finally(() => clearTimeout(timer));
}
