import { callApi } from "../../../api/request";
import type { ReviewSource } from "../../../contracts/review";
import { ReadGroupSeats } from "../../../generated/group-operations";
import { playersOf } from "../../../hosts/online/players";
import { attendFromMatch } from "../following/attendance";

/** The review of a match to which a group sent this tab. It attends the group, even after a reload. */
export async function inGroup(source: ReviewSource, groupId: string, matchId: string): Promise<ReviewSource> {
  await attendFromMatch(groupId, matchId);
  if (source.ownSeat !== null) return source;
  // A key alone gives the names that a stranger sees, and those stay for someone who has left the group.
  const match = await callApi(ReadGroupSeats, { groupId, matchId }).catch(() => null);
  if (!match) return source;
  const players = playersOf(match).map((player, seat) => ({ ...player, id: match.players[seat]?.playerId }));
  return { ...source, players };
}
