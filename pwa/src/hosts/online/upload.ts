/** Uploads a match that was played on this device. `name` is used only if the device has no player yet. */
import { ensurePlayer } from "../../api/account";
import { createOnce } from "../../api/create-once";
import { ContinueMatch, ShareRecord } from "../../generated/match-operations";
import { linkTo } from "./links";
import { seatChoiceOf, type SeatTaker } from "./players";

/** Returns the link to the replay. */
export async function uploadFinishedMatch(name: string, record: string): Promise<string> {
  await ensurePlayer(name);
  const { matchId, watchKey } = await createOnce(ShareRecord, { file: record });
  return linkTo("replay", matchId, watchKey);
}

/** Returns the online match that goes on from the record. */
export async function uploadUnfinishedMatch(
  name: string,
  record: string,
  seats: readonly SeatTaker[],
  hintsSeat: number | null = null,
): Promise<{ id: string; watchKey?: string | null }> {
  await ensurePlayer(name);
  return createOnce(ContinueMatch, { file: record, seats: seats.map(seatChoiceOf), hintsSeat });
}
