import type { TableSlots } from "../../../table/slots";
import { attendFromMatch } from "../following/attendance";
import { groupPath } from "../paths";
import { say } from "../sentences";
import { GroupNotes } from "./GroupNotes";
import { ReturnButton } from "./ReturnButton";
import { tournamentSlots } from "./tournament-slots";

export async function loadGroupSlots(
  groupId: string,
  matchId: string,
  tournamentId?: string | null,
): Promise<TableSlots> {
  const followed = await attendFromMatch(groupId, matchId);
  if (tournamentId) return tournamentSlots({ groupId, tournamentId, matchId, followed });
  return {
    back: { to: groupPath(groupId), label: say.backToGroup },
    ResultAction: () => (
      <ReturnButton
        to={groupPath(groupId)}
        label={say.backToGroup}
        text={say.toGroup}
        matchId={matchId}
        returnsByItself={followed !== null}
      />
    ),
    Notes: followed
      ? ({ state }) => <GroupNotes followed={followed} matchId={matchId} state={state} />
      : undefined,
  };
}
