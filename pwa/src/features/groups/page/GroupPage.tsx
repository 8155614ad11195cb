import { useMemo, useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { SetPlaying } from "../../../generated/group-operations";
import { say as sayOnline } from "../../../hosts/online/sentences";
import { useObservable } from "../../../lib/observable";
import { useWakeLock } from "../../../table/use-wake-lock";
import { Button } from "../../../ui/Button";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { BackLink } from "../../../ui/PageHeader";
import { useAction } from "../../../ui/use-action";
import { attend } from "../following/attendance";
import { findMember, isOrganiser } from "../group";
import { NoGroup } from "../MembersOnly";
import { GROUPS_PATH } from "../paths";
import { PlayingChoice } from "../PlayingChoice";
import { say } from "../sentences";
import { CurrentTournaments, NewTournamentButton, PastTournaments } from "../tournaments/GroupTournaments";
import { useTournamentList } from "../tournaments/use-tournament-list";
import { Challenges } from "./Challenges";
import { Invitation } from "./Invitation";
import { MatchesInPlay, Results } from "./Matches";
import { Members } from "./Members";
import { NextGame } from "./NextGame";
import type { GroupProps } from "./props";
import { SettingsDialog } from "./SettingsDialog";
import "./group-page.css";

function OwnPlaying({ group, receive }: GroupProps) {
  const { error, run } = useAction();
  return (
    <>
      <PlayingChoice
        isPlaying={findMember(group, group.myId)?.isPlaying ?? true}
        otherwise={isOrganiser(group) ? say.iOrganise : say.iWatch}
        onChange={(isPlaying) =>
          run(() => callApi(SetPlaying, { groupId: group.id, isPlaying }).then(receive))
        }
      />
      <ErrorMessage>{error}</ErrorMessage>
    </>
  );
}

function LoadedGroup({ isConnectionLost, ...props }: GroupProps & { isConnectionLost?: boolean }) {
  const { group } = props;
  const [showsSettings, setShowsSettings] = useState(false);
  const tournaments = useTournamentList(group);
  // A phone that falls asleep between two matches is soon counted as away, and left out of the next.
  useWakeLock(group.members.some(({ playerId, isPresent }) => isPresent && playerId !== group.myId));
  return (
    <main class="page group-page">
      <header>
        <BackLink to={GROUPS_PATH} label={say.myGroups} />
        <h1>
          <bdi translate={false}>{group.name}</bdi>
        </h1>
        <Button kind="quiet" icon="menu" label={say.settings} onClick={() => setShowsSettings(true)} />
      </header>
      {isConnectionLost && (
        <p class="side-note" role="alert">
          {sayOnline.reconnecting}
        </p>
      )}
      <Challenges group={group} />
      <MatchesInPlay {...props} />
      <CurrentTournaments list={tournaments} />
      <Invitation {...props} />
      <NextGame {...props} />
      <NewTournamentButton group={group} />
      <Members {...props} />
      <Results group={group} />
      <PastTournaments list={tournaments} />
      <OwnPlaying {...props} />
      {showsSettings && <SettingsDialog {...props} onClose={() => setShowsSettings(false)} />}
    </main>
  );
}

/** Where members wait between matches. */
export function GroupPage({ id }: { id: string }) {
  const followed = useMemo(() => attend(id), [id]);
  const { group, ...trouble } = useObservable(followed.state);
  return group ? (
    <LoadedGroup group={group} receive={followed.receive} {...trouble} />
  ) : (
    <NoGroup {...trouble} />
  );
}
