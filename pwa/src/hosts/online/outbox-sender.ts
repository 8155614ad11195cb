/** Sends moves to the server, again and again until each has a final answer. */
import { type Refusal, refusalOf, SHOWN_ELSEWHERE } from "../../contracts/refusal";
import {
  addToOutbox,
  discardMove,
  findInOutbox,
  type QueuedMove,
  storedMoves,
  updateInOutbox,
} from "./outbox";
import { type MoveTarget, NO_TABLE, sendMove } from "./send-move";

/** After these the same move is sent again. */
const TEMPORARY_CODES = ["UNREACHABLE", "STORE_UNAVAILABLE", "BUSY", "BODY_CUT_SHORT", "TOO_MANY_REQUESTS"];
/** These say that the match is past the turn that the move was for. */
const TOO_LATE_CODES = ["STALE_TURN", "MATCH_OVER", "ALREADY_LEFT"];
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;

/** The idempotency keys of the moves that this tab is sending. */
const keysInFlight = new Set<string>();
/** For each move that waits to be tried again, the function that ends its wait. */
const waiting = new Set<() => void>();

/** Ends every wait between two tries, for when the network seems to be back. */
export function retryMovesNow(): void {
  for (const endWait of waiting) endWait();
}

addEventListener("online", retryMovesNow);

function waitBeforeRetry(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(endWait, milliseconds);
    function endWait() {
      clearTimeout(timer);
      waiting.delete(endWait);
      resolve();
    }
    waiting.add(endWait);
  });
}

interface SendOptions {
  target: MoveTarget;
  onTemporaryFailure?: () => void;
  isCancelled?: () => boolean;
}

/** Sends a move without storing it. Returns null if it was played. */
export async function sendUntilAnswered(queued: QueuedMove, options: SendOptions): Promise<Refusal | null> {
  const { matchId, move, turn, idempotencyKey, nonce } = queued;
  let retryDelay = FIRST_RETRY_MS;
  while (!options.isCancelled?.()) {
    try {
      const { pending } = await sendMove({ matchId, move, turn, idempotencyKey, nonce }, options.target);
      if (!pending) return null;
      // The server is still checking a word. Sending the same move again gets the verdict.
      await waitBeforeRetry(FIRST_RETRY_MS);
    } catch (failure) {
      const refusal = refusalOf(failure);
      if (!TEMPORARY_CODES.includes(refusal.code)) return refusal;
      options.onTemporaryFailure?.();
      await waitBeforeRetry(retryDelay);
    }
    retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_MS);
  }
  return SHOWN_ELSEWHERE;
}

async function sendFromOutbox(queued: QueuedMove, earlierMoves: Promise<unknown>, target: MoveTarget) {
  keysInFlight.add(queued.idempotencyKey);
  await earlierMoves;
  const refusal = await sendUntilAnswered(queued, {
    target,
    onTemporaryFailure: () => updateInOutbox(queued, { isLate: true }),
    isCancelled: () => !findInOutbox(queued),
  }).finally(() => keysInFlight.delete(queued.idempotencyKey));

  // The table shows a refusal only at once, and only for the turn on screen. Any other stays in the outbox.
  if (refusal && (findInOutbox(queued)?.isLate || TOO_LATE_CODES.includes(refusal.code))) {
    updateInOutbox(queued, { refusal: refusal.detail });
    return SHOWN_ELSEWHERE;
  }
  discardMove(queued);
  return refusal;
}

/**
 * Stores a move, and sends it once `earlierMoves` resolves. It carries on when the player leaves the table.
 */
export function queueAndSend(
  queued: QueuedMove,
  earlierMoves: Promise<unknown>,
  target: MoveTarget,
): Promise<Refusal | null> {
  addToOutbox(queued);
  return sendFromOutbox(queued, earlierMoves, target);
}

/** Sends, in order, the moves that an earlier visit left in the outbox. */
export function flushOutbox(): void {
  let earlierMoves: Promise<unknown> = Promise.resolve();
  for (const queued of storedMoves()) {
    if (queued.refusal || keysInFlight.has(queued.idempotencyKey)) continue;
    updateInOutbox(queued, { isLate: true });
    earlierMoves = sendFromOutbox(queued, earlierMoves, NO_TABLE);
  }
}
