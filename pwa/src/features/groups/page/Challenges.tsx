import { useState } from "preact/hooks";
import { createOnce } from "../../../api/create-once";
import { inbox } from "../../../api/inbox";
import { callApi } from "../../../api/request";
import type { GameInfo } from "../../../contracts/catalogue";
import { optionsOfHeadStart } from "../../../contracts/helping-hand";
import { paceArguments } from "../../../contracts/pace";
import { findGameInfo, loadGame } from "../../../games/registry";
import { ChallengeMember } from "../../../generated/group-operations";
import { LeaveMatch } from "../../../generated/match-operations";
import { Decline, type InvitationSummary, JoinMatch } from "../../../generated/player-operations";
import { pathTo } from "../../../hosts/online/links";
import { navigate, path } from "../../../lib/navigation";
import { useObservable } from "../../../lib/observable";
import { useLoaded } from "../../../lib/use-loaded";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { markedName } from "../../../ui/display-names";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { useAction } from "../../../ui/use-action";
import { HelpingHandFields } from "../../shared/helping-hand/HelpingHandFields";
import { useHelpingHand } from "../../shared/helping-hand/use-helping-hand";
import { say as sayHelp } from "../../shared/helping-hand/sentences";
import { hostName, InvitationCard } from "../../shared/InvitationCard";
import { markVisited } from "../following/visited-matches";
import { type Group, type GroupMatch, type Member } from "../group";
import { groupPath } from "../paths";
import { say } from "../sentences";
import { GameLine, GamePicker } from "./GamePicker";
import { TermsFields, useTerms } from "./TermsFields";

interface ChallengeDialogProps {
  group: Group;
  opponent: Member;
  onClose: () => void;
}

function ChallengeForm({
  group,
  opponent,
  onClose,
  gameInfo,
}: ChallengeDialogProps & { gameInfo: GameInfo }) {
  const game = useLoaded(loadGame, gameInfo.id);
  const [terms, setTerms] = useTerms(gameInfo.id, game);
  // Their ids are their seats.
  const help = useHelpingHand(gameInfo.id, [
    { id: 0, name: sayHelp.me },
    { id: 1, name: opponent.name },
  ]);
  const helpedSeat = help.helped?.id ?? 0;
  const { isBusy, error, run } = useAction();

  async function send() {
    await createOnce(ChallengeMember, {
      groupId: group.id,
      opponent: opponent.playerId,
      game: gameInfo.id,
      ...paceArguments(terms),
      options: {
        ...terms.options,
        ...optionsOfHeadStart(help.size && { size: help.size, seat: helpedSeat }),
      },
      allowsHints: terms.allowsHints && !help.hasHints,
      hintsSeat: help.hasHints ? helpedSeat : null,
    });
    onClose();
    // The challenge now waits at the top of the page.
    scrollTo(0, 0);
  }

  return (
    <>
      <GameLine gameInfo={gameInfo}>{say.challengeCounts}</GameLine>
      {game && (
        <TermsFields
          gameId={gameInfo.id}
          game={game}
          terms={terms}
          onChange={setTerms}
          offersHints={!help.hasHints}
        />
      )}
      <HelpingHandFields form={help} />
      <div class="dialog-footer stack">
        <ErrorMessage>{error}</ErrorMessage>
        <Button kind="primary" disabled={isBusy || !game} onClick={() => run(send)}>
          {say.sendChallenge}
        </Button>
      </div>
    </>
  );
}

export function ChallengeDialog(props: ChallengeDialogProps) {
  const [gameId, setGameId] = useState("");
  const gameInfo = findGameInfo(gameId);
  return (
    <Dialog title={say.challenge(props.opponent.name)} onClose={props.onClose}>
      {gameInfo ? (
        <>
          <Button kind="quiet" icon="back" onClick={() => setGameId("")}>
            {say.otherGame}
          </Button>
          <ChallengeForm {...props} gameInfo={gameInfo} />
        </>
      ) : (
        <GamePicker onPick={setGameId} />
      )}
    </Dialog>
  );
}

function ReceivedChallenge({ groupId, invitation }: { groupId: string; invitation: InvitationSummary }) {
  const { isBusy, error, run } = useAction();
  const { matchId, code } = invitation;

  async function accept() {
    await callApi(JoinMatch, { code });
    markVisited(matchId, groupId);
    // The group's stream may have taken the phone there already.
    if (path.value === groupPath(groupId)) navigate(pathTo("match", matchId));
  }

  return (
    <InvitationCard invitation={invitation}>
      <p role="alert">{say.challengesYou(hostName(invitation))}</p>
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        <Button kind="primary" disabled={isBusy} onClick={() => run(accept)}>
          {say.accept}
        </Button>
        <Button disabled={isBusy} onClick={() => run(() => callApi(Decline, { matchId }))}>
          {say.decline}
        </Button>
      </footer>
    </InvitationCard>
  );
}

function SentChallenge({ match, opponentName }: { match: GroupMatch; opponentName: string }) {
  const { isBusy, error, run } = useAction();
  const gameInfo = findGameInfo(match.game);
  if (!gameInfo) return null;
  return (
    <article class="card stack">
      <GameLine gameInfo={gameInfo}>{say.challengeWaits(opponentName)}</GameLine>
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        <Button disabled={isBusy} onClick={() => run(() => callApi(LeaveMatch, { matchId: match.id }))}>
          {say.withdrawChallenge}
        </Button>
      </footer>
    </article>
  );
}

/** The group's challenges that wait for this player's answer, or for the answer to theirs. */
export function Challenges({ group }: { group: Group }) {
  const received = useObservable(inbox)?.challenges ?? [];
  return (
    <>
      {group.matches
        .filter(({ status }) => status === "WAITING")
        .map((match) => {
          const invitation = received.find(({ matchId }) => matchId === match.id);
          if (invitation)
            return <ReceivedChallenge key={match.id} groupId={group.id} invitation={invitation} />;
          const [challenger, opponent] = match.players;
          const isSent = challenger?.playerId === group.myId;
          return (
            isSent && <SentChallenge key={match.id} match={match} opponentName={markedName(opponent ?? {})} />
          );
        })}
    </>
  );
}
