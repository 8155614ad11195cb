import { useCallback, useEffect } from "preact/hooks";
import { inbox } from "../../../api/inbox";
import { callApi } from "../../../api/request";
import { useRequest } from "../../../api/use-request";
import type { TableState } from "../../../contracts/host";
import { ReadMyGroups, ReadTournaments } from "../../../generated/group-operations";
import { pathTo } from "../../../hosts/online/links";
import { navigate } from "../../../lib/navigation";
import { useObservable } from "../../../lib/observable";
import type { TableSlots } from "../../../table/slots";
import { Button } from "../../../ui/Button";
import type { FollowedGroup } from "../following/FollowedGroup";
import { pauseOnResult } from "../following/result-pause";
import { markVisited } from "../following/visited-matches";
import { tournamentPath } from "../paths";
import { describeRound } from "../tournaments/describe";
import { say } from "../tournaments/sentences";
import { GroupNotes } from "./GroupNotes";
import { ReturnButton } from "./ReturnButton";
import "./tournament-line.css";

interface TournamentMatch {
  groupId: string;
  tournamentId: string;
  matchId: string;
  /** Null if this tab does not attend the group. */
  followed: FollowedGroup | null;
}

/** Which tournament and which round. Until the server has answered, it says what the match itself knows. */
function TournamentLine({ groupId, tournamentId, followed, state }: TournamentMatch & { state: TableState }) {
  const { value } = useRequest(
    useCallback(async () => {
      const { items } = await callApi(ReadTournaments, { groupId });
      const group =
        followed?.state.value.group ??
        (await callApi(ReadMyGroups, {})).items.find(({ id }) => id === groupId);
      return { tournament: items.find(({ id }) => id === tournamentId), groupName: group?.name };
    }, [groupId, tournamentId, followed]),
  );
  const { tournament, groupName } = value ?? {};
  const round = state.online?.tournamentRound;
  return (
    <p class="tournament-line faint">
      {tournament ? say.titles[tournament.format] : say.tournament}
      {round && <b> · {tournament ? describeRound(tournament, round) : say.round(round)}</b>}
      {groupName && " · "}
      <bdi translate={false}>{groupName}</bdi>
    </p>
  );
}

/** To the player's next match if it has begun, and otherwise to the tournament. */
function OnwardButton({ groupId, tournamentId, matchId, followed }: TournamentMatch) {
  const next = useObservable(inbox)?.matches.find(
    (match) => match.tournamentId === tournamentId && match.status === "PLAYING" && match.id !== matchId,
  );
  useEffect(() => void pauseOnResult(matchId), [matchId]);

  function goToNext(nextId: string) {
    if (followed) markVisited(nextId, groupId);
    navigate(pathTo("match", nextId), "replace");
  }

  return next ? (
    <div class="group-return">
      <Button kind="primary" label={say.nextMatch} onClick={() => goToNext(next.id)}>
        {say.toNextMatch}
      </Button>
    </div>
  ) : (
    <ReturnButton
      to={tournamentPath(tournamentId)}
      label={say.backToTournament}
      text={say.toTournament}
      matchId={matchId}
      returnsByItself={followed !== null}
    />
  );
}

export function tournamentSlots(match: TournamentMatch): TableSlots {
  const { followed, matchId, tournamentId } = match;
  return {
    back: { to: tournamentPath(tournamentId), label: say.backToTournament },
    ResultAction: () => <OnwardButton {...match} />,
    Notes: ({ state }) => (
      <>
        <TournamentLine {...match} state={state} />
        {followed && <GroupNotes followed={followed} matchId={matchId} state={state} />}
      </>
    ),
  };
}
