import { useState } from "preact/hooks";
import type { TableState } from "../../../contracts/host";
import { longestWait } from "../../../contracts/pace";
import { useObservable } from "../../../lib/observable";
import { Button } from "../../../ui/Button";
import { Note } from "../../../ui/Note";
import type { FollowedGroup } from "../following/FollowedGroup";
import { giveSeatQuestion } from "../give-seat";
import { isOrganiser, namedMembers } from "../group";
import { say } from "../sentences";
import { type Question, useConfirmation } from "../use-confirmation";

const DAY_MS = 86_400_000;

/** If the player comes back, it goes away with its question. */
function AbsenceNote({ name, question, onClose }: { name: string; question: Question; onClose: () => void }) {
  const { confirm, dialog } = useConfirmation();
  return (
    <>
      <Note text={say.isAway(name)} onClose={onClose}>
        <Button onClick={() => confirm(question)}>{say.useBot}</Button>
      </Note>
      {dialog}
    </>
  );
}

interface GroupNotesProps {
  followed: FollowedGroup;
  matchId: string;
  state: TableState;
}

/** Tells an organiser that the match waits for someone who is away, and offers a bot in their place. */
export function GroupNotes({ followed, matchId, state }: GroupNotesProps) {
  const { group } = useObservable(followed.state);
  const [excused, setExcused] = useState<string[]>([]);
  const match = group?.matches.find(({ id }) => id === matchId);
  if (!group || !isOrganiser(group) || match?.status !== "PLAYING" || match.isChallenge) return null;
  // By correspondence, everyone is away most of the time.
  if (1000 * (longestWait(state.online ?? {}) ?? 0) >= DAY_MS) return null;

  const awaited = state.common.toAct.map((seat) => state.players[seat]).filter((seat) => !seat?.hasLeft);
  const absent = namedMembers(group).find(
    ({ playerId, isPresent }) =>
      !isPresent && !excused.includes(playerId) && awaited.some((seat) => seat?.id === playerId),
  );
  if (!absent) return null;
  const { playerId, name } = absent;
  return (
    <AbsenceNote
      key={playerId}
      name={name}
      question={giveSeatQuestion({ groupId: group.id, matchId, playerId }, name, followed.receive)}
      onClose={() => setExcused([...excused, playerId])}
    />
  );
}
