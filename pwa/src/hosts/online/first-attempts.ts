/**
 * Sends the first attempts at daily puzzles, for the server to replay. It counts one for each player and puzzle,
 * so it is safe to send one again.
 */
import { isTokenRefused, player } from "../../api/player";
import { callApi } from "../../api/request";
import { refusalOf } from "../../contracts/refusal";
import { SendFirstAttempt } from "../../generated/puzzle-operations";
import { TaskQueue } from "../../lib/task-queue";
import { markAttemptSent, unsentAttempts, watchAttempts } from "../progress/puzzle-results";

const RETRY_MS = 60_000;
/** The server lacks this puzzle for now: the device's clock is ahead, or its app is newer. */
const NOT_YET_CODES = ["PUZZLE_NOT_YET", "PUZZLE_UNKNOWN"];

const queue = new TaskQueue();
let retryTimer: number | undefined;

/** Whether the next attempt may be sent. */
async function send(id: string, moves: readonly string[], token: string): Promise<boolean> {
  try {
    await callApi(SendFirstAttempt, { id, moves: [...moves] }, token);
  } catch (failure) {
    const { code, facts } = refusalOf(failure);
    if (NOT_YET_CODES.includes(code)) return true;
    // A move that the server's rules refuse would be refused for ever. Any other failure passes.
    if (!("moveNumber" in facts)) return false;
  }
  if (player.value?.token !== token) return false;
  markAttemptSent(id);
  return true;
}

async function sendAll(): Promise<void> {
  clearTimeout(retryTimer);
  const token = player.value?.token;
  if (!token || isTokenRefused.value) return;
  for (const { id, date, moves } of unsentAttempts()) {
    if (date && !(await send(id, moves, token))) {
      retryTimer = setTimeout(() => void sendFirstAttempts(), RETRY_MS);
      return;
    }
  }
}

/** It does nothing on a device that has no player, and never fails. */
export const sendFirstAttempts = (): Promise<void> => queue.run(sendAll);

export function keepFirstAttemptsSent(): void {
  const sendNow = () => void sendFirstAttempts();
  watchAttempts(sendNow);
  player.watch(sendNow);
  addEventListener("online", sendNow);
}
