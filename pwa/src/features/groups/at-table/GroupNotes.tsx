import { useState } from "preact/hooks";
import type { TableState } from "../../../contracts/host";
import { useObservable } from "../../../lib/observable";
import { Button } from "../../../ui/Button";
import { Note } from "../../../ui/Note";
import type { FollowedGroup } from "../following/FollowedGroup";
import { giveSeatQuestion } from "../give-seat";
import { isOrganiser, namedMembers } from "../group";
import { say } from "../sentences";
import { forfeitQuestion } from "../tournaments/forfeit";
import { say as sayTournament } from "../tournaments/sentences";
import { type Question, useConfirmation } from "../use-confirmation";
import "./no-show-note.css";

interface NoShowNoteProps {
  name: string;
  /** Of the button that asks the question. */
  label: string;
  question: Question;
  onClose: () => void;
}

/** If the player comes back, it goes away with its question. */
function NoShowNote({ name, label, question, onClose }: NoShowNoteProps) {
  const { confirm, dialog } = useConfirmation();
  return (
    <>
      <Note text={say.isAway(name)} kind="no-show-note" onClose={onClose}>
        <Button onClick={() => confirm(question)}>{label}</Button>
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

/** Tells an organiser that the match waits for someone who is away, and offers to go on without them. */
export function GroupNotes({ followed, matchId, state }: GroupNotesProps) {
  const { group } = useObservable(followed.state);
  const [excused, setExcused] = useState<string[]>([]);
  const match = group?.matches.find(({ id }) => id === matchId);
  if (!group || !isOrganiser(group) || match?.status !== "PLAYING" || match.isChallenge) return null;
  // By correspondence, everyone is away most of the time.
  if (match.isByCorrespondence) return null;

  const awaited = state.common.toAct.map((seat) => state.players[seat]).filter((seat) => !seat?.hasLeft);
  const absent = namedMembers(group).find(
    ({ playerId, isPresent }) =>
      !isPresent && !excused.includes(playerId) && awaited.some((seat) => seat?.id === playerId),
  );
  if (!absent) return null;
  const { playerId, name } = absent;
  const questionFor = match.tournamentId ? forfeitQuestion : giveSeatQuestion;
  return (
    <NoShowNote
      key={playerId}
      name={name}
      label={match.tournamentId ? sayTournament.endMatch : say.useBot}
      question={questionFor({ groupId: group.id, matchId, playerId }, name, followed.receive)}
      onClose={() => setExcused([...excused, playerId])}
    />
  );
}
