import { useMemo, useState } from "preact/hooks";
import { callApi, unreachableError } from "../../../../api/request";
import { isByCorrespondence } from "../../../../contracts/pace";
import { ReadWatchKey } from "../../../../generated/group-operations";
import { say as sayOnline } from "../../../../hosts/online/sentences";
import { path } from "../../../../lib/navigation";
import { useObservable } from "../../../../lib/observable";
import { useWakeLock } from "../../../../table/use-wake-lock";
import { Button } from "../../../../ui/Button";
import { ErrorMessage } from "../../../../ui/ErrorMessage";
import { Link } from "../../../../ui/Link";
import { BackLink, PageHeader } from "../../../../ui/PageHeader";
import { useAction } from "../../../../ui/use-action";
import { Loading } from "../../../shared/ListStatus";
import { PushOffer } from "../../../shared/push-offer/PushOffer";
import { attend, goToMatch } from "../../following/attendance";
import { MembersOnly } from "../../MembersOnly";
import { Invitation } from "../../page/Invitation";
import { groupPath, GROUPS_PATH, tournamentPath } from "../../paths";
import { say as sayGroup } from "../../sentences";
import { describeProgress, describeTerms, namedEntrants } from "../describe";
import { Podium } from "../results/Podium";
import { say } from "../sentences";
import { hasPodium, type Entrant, type Pairing, type Tournament } from "../tournament";
import { type ShowAnswer, useTournament } from "../use-tournament";
import { EntrantDialog } from "./EntrantDialog";
import { Entries, NoShows } from "./Entries";
import { Games } from "./Games";
import { MenuDialog } from "./MenuDialog";
import { OwnSituation } from "./OwnSituation";
import type { TournamentProps } from "./props";
import { Results } from "./Results";
import { Rules } from "./Rules";
import "../../../shared/online.css";
import "../../page/group-page.css";
import "./tournament-page.css";

function LoadedTournament({ isConnectionLost, ...props }: TournamentProps & { isConnectionLost?: boolean }) {
  const { group, receive, tournament, entrants } = props;
  const { status } = tournament;
  const [showsMenu, setShowsMenu] = useState(false);
  // Seeds change until the start, and a deleted player has no id.
  const [picked, setPicked] = useState<Entrant>();
  const pickedNow = [...entrants.values()].find(({ playerId, seed }) =>
    picked?.playerId ? playerId === picked.playerId : seed === picked?.seed,
  );
  const { error, run } = useAction();
  const awaitsMatches = tournament.isEntered && status !== "FINISHED";
  useWakeLock(awaitsMatches && !isByCorrespondence(tournament));

  async function open({ matchId, seeds }: Pairing) {
    if (!matchId) return;
    const hasSeat = seeds.some((seed) => entrants.get(seed)?.isMe);
    const watched = hasSeat ? null : await callApi(ReadWatchKey, { groupId: group.id, matchId });
    // The player's own next match may have opened meanwhile.
    if (path.value === tournamentPath(tournament.id)) goToMatch(group.id, matchId, watched?.watchKey);
  }

  const onOpen = (pairing: Pairing) => run(() => open(pairing));
  return (
    <main class="page group-page tournament-page">
      <header>
        <BackLink to={groupPath(group.id)} label={sayGroup.backToGroup} />
        <h1>{say.titles[tournament.format]}</h1>
        <Button kind="quiet" icon="menu" label={say.menu} onClick={() => setShowsMenu(true)} />
      </header>
      <p class="faint centred">
        <bdi translate={false}>{group.name}</bdi> · <b>{describeProgress(tournament)}</b>
        <br />
        {describeTerms(tournament)}
      </p>
      {isConnectionLost && (
        <p class="side-note" role="alert">
          {sayOnline.reconnecting}
        </p>
      )}
      <div class="sticky-error">
        <ErrorMessage>{error}</ErrorMessage>
      </div>
      {hasPodium(tournament) && <Podium entrants={entrants} />}
      <OwnSituation {...props} onOpen={onOpen} />
      {awaitsMatches && isByCorrespondence(tournament) && <PushOffer />}
      {status === "WAITING" && <Entries {...props} onPick={setPicked} />}
      <NoShows {...props} onPick={setPicked} />
      {tournament.rounds.length > 0 && <Results {...props} onOpen={onOpen} onPick={setPicked} />}
      <Games tournament={tournament} />
      <Rules tournament={tournament} />
      {status === "WAITING" && <Invitation group={group} receive={receive} />}
      {showsMenu && <MenuDialog {...props} onClose={() => setShowsMenu(false)} />}
      {pickedNow && (
        <EntrantDialog {...props} entrant={pickedNow} onOpen={onOpen} onClose={() => setPicked(undefined)} />
      )}
    </main>
  );
}

/** In place of a tournament that has not come yet, or never will. */
function NoTournament({ isGone, isConnectionLost }: { isGone?: boolean; isConnectionLost?: boolean }) {
  return (
    <main class="page">
      <PageHeader title={say.tournament} />
      {isGone && (
        <>
          <p class="handwritten" role="status">
            {say.gone}
          </p>
          <Link to={GROUPS_PATH} class="button primary">
            {sayGroup.myGroups}
          </Link>
        </>
      )}
      {!isGone && (isConnectionLost ? <p role="alert">{unreachableError().message}</p> : <Loading />)}
    </main>
  );
}

interface InGroupProps {
  tournament: Tournament;
  showAnswer: ShowAnswer;
  isConnectionLost?: boolean;
}

/** It attends the tournament's group, as the group's own page does. */
function InGroup(props: InGroupProps) {
  const { tournament } = props;
  const { groupId } = tournament;
  const followed = useMemo(() => attend(groupId), [groupId]);
  const { group, ...trouble } = useObservable(followed.state);
  const entrants = useMemo(() => group && namedEntrants(tournament, group, group.myId), [tournament, group]);
  return group && entrants ? (
    <LoadedTournament {...props} group={group} receive={followed.receive} entrants={entrants} />
  ) : (
    <NoTournament {...trouble} />
  );
}

function FollowedTournament({ id }: { id: string }) {
  const { tournament, ...rest } = useTournament(id);
  return tournament ? <InGroup {...rest} tournament={tournament} /> : <NoTournament {...rest} />;
}

/** Where a tournament's players wait between matches. */
export default function TournamentPage({ param: id }: { param: string }) {
  return (
    <MembersOnly>
      <FollowedTournament id={id} />
    </MembersOnly>
  );
}
