import { useCallback } from "preact/hooks";
import type { OnlineState } from "../../contracts/online-match";
import { useLoaded } from "../../lib/use-loaded";
import type { TableSlots } from "../../table/slots";
import { groupOfVisitedMatch } from "./following/visited-matches";

/**
 * What a group adds to the table of one of its matches. Its code is loaded only for such a match. The server
 * tells only those seated which group a match is of, so for a spectator this tab remembers it.
 */
export function useGroupSlots(matchId: string, online?: OnlineState | null): TableSlots {
  const tournamentId = online?.tournamentId;
  const load = useCallback(
    async (groupId: string | null) =>
      groupId ? (await import("./at-table/slots")).loadGroupSlots(groupId, matchId, tournamentId) : {},
    [matchId, tournamentId],
  );
  return useLoaded(load, online?.groupId ?? groupOfVisitedMatch(matchId)) ?? {};
}
