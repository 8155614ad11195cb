import { ensurePlayer } from "../../../api/account";
import { createOnce } from "../../../api/create-once";
import { refusalOf } from "../../../contracts/refusal";
import { type MatchSummary, Pair } from "../../../generated/player-operations";
import { path } from "../../../lib/navigation";
import { pathTo } from "../links";
import type { Wish } from "./seek";
import { forgetSeek, seeks, trackAnswer } from "./tracker";

/** A lost answer may hide a match whose clock is running, so the request is repeated at once, with its key. */
async function pairOnce(wish: Wish): Promise<MatchSummary> {
  try {
    return await createOnce(Pair, wish);
  } catch (failure) {
    if (refusalOf(failure).code !== "UNREACHABLE") throw failure;
    return createOnce(Pair, wish);
  }
}

/** Returns the path of the match, or of the seek. `name` is used only if this device has no player yet. */
export async function askForPairing(name: string, wish: Wish): Promise<string> {
  const askedFrom = path.value;
  await ensurePlayer(name);
  let match = await pairOnce(wish);
  // This answers an earlier request that went unanswered, and whose search is over.
  if (match.status === "FINISHED") match = await pairOnce(wish);
  // Whoever has left the screen meanwhile must be called, even to a match that began at once.
  if (match.status === "WAITING" || path.value !== askedFrom) trackAnswer(match, wish);
  for (const ended of seeks.value) if (ended.match.status === "FINISHED") forgetSeek(ended.match.id);
  return pathTo("match", match.id);
}
