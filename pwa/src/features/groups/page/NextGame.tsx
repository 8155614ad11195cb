import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { findGameInfo } from "../../../games/registry";
import { PickGame, Vote } from "../../../generated/group-operations";
import { RulesDialog } from "../../../table/rules/RulesDialog";
import { say as sayTable } from "../../../table/sentences";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { useAction } from "../../../ui/use-action";
import { findMember, type Group, isOrganiser } from "../group";
import { say } from "../sentences";
import { GameLine, GamePicker } from "./GamePicker";
import type { GroupDialogProps, GroupProps } from "./props";
import { RoundDialog } from "./RoundDialog";

function VoteDialog({ group, receive, onClose }: GroupDialogProps) {
  const { isBusy, error, run } = useAction();
  const ownVote = findMember(group, group.myId)?.vote;
  const vote = (game: string | null) =>
    run(() => callApi(Vote, { groupId: group.id, game }).then(receive).then(onClose));
  return (
    <Dialog title={say.voteTitle} onClose={onClose}>
      <div class="sticky-error">
        <ErrorMessage>{error}</ErrorMessage>
      </div>
      <GamePicker votes={group.votes} chosen={ownVote} isBusy={isBusy} onPick={vote} />
      {ownVote && (
        <Button disabled={isBusy} onClick={() => vote(null)}>
          {say.withdrawVote}
        </Button>
      )}
    </Dialog>
  );
}

function PickDialog({
  group,
  receive,
  onClose,
  onPicked,
}: GroupDialogProps & { onPicked: (game: string) => void }) {
  const { isBusy, error, run } = useAction();

  async function pick(game: string | null) {
    receive(await callApi(PickGame, { groupId: group.id, game }));
    if (game) onPicked(game);
    else onClose();
  }

  return (
    <Dialog title={say.pickTitle} onClose={onClose}>
      <div class="sticky-error">
        <ErrorMessage>{error}</ErrorMessage>
      </div>
      {group.pick && (
        <Button disabled={isBusy} onClick={() => run(() => pick(null))}>
          {say.letThemVote}
        </Button>
      )}
      <GamePicker
        votes={group.votes}
        chosen={group.pick?.game}
        isBusy={isBusy}
        onPick={(game) => run(() => pick(game))}
      />
    </Dialog>
  );
}

function whyThisGame({ pick, votes, nextGame }: Group): string {
  if (pick) return say.picked;
  return nextGame ? say.leadsVote(votes[0]?.count ?? 0) : say.sameAgain;
}

type OpenDialog = { kind: "vote" | "pick" } | { kind: "round" | "rules"; game: string };

/** What the group will play next. Anyone votes, and an organiser picks and starts. */
export function NextGame(props: GroupProps) {
  const { group } = props;
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const organises = isOrganiser(group);
  const gameInfo = findGameInfo(group.nextGame ?? (organises ? group.round?.game : null) ?? "");
  const hasVoted = Boolean(findMember(group, group.myId)?.vote);
  const dialogProps = { ...props, onClose: () => setDialog(null) };
  const dialogGame = dialog && "game" in dialog ? findGameInfo(dialog.game) : undefined;
  return (
    <section class="card stack next-game">
      <h2>{say.nextGame}</h2>
      <div class="card-line" role="status">
        {gameInfo ? (
          <GameLine gameInfo={gameInfo}>{whyThisGame(group)}</GameLine>
        ) : (
          <p>{organises ? say.pickOrVote : say.voteWhileWaiting}</p>
        )}
        {gameInfo && (
          <Button
            kind="quiet"
            icon="help"
            label={sayTable.rules}
            onClick={() => setDialog({ kind: "rules", game: gameInfo.id })}
          />
        )}
      </div>
      <footer>
        {organises && (
          <Button
            kind="primary"
            disabled={!gameInfo}
            onClick={() => gameInfo && setDialog({ kind: "round", game: gameInfo.id })}
          >
            {say.setUp}
          </Button>
        )}
        {organises && (
          <Button kind={gameInfo ? "plain" : "primary"} onClick={() => setDialog({ kind: "pick" })}>
            {gameInfo ? say.otherGame : say.pickGame}
          </Button>
        )}
        <Button
          kind={organises || hasVoted || group.pick ? "plain" : "primary"}
          onClick={() => setDialog({ kind: "vote" })}
        >
          {hasVoted ? say.changeVote : say.vote}
        </Button>
      </footer>
      {!organises && <p class="faint">{say.stayHere}</p>}
      {dialog?.kind === "vote" && <VoteDialog {...dialogProps} />}
      {dialog?.kind === "pick" && (
        <PickDialog {...dialogProps} onPicked={(game) => setDialog({ kind: "round", game })} />
      )}
      {dialog?.kind === "round" && dialogGame && <RoundDialog {...dialogProps} gameInfo={dialogGame} />}
      {dialog?.kind === "rules" && dialogGame && (
        <RulesDialog gameInfo={dialogGame} onClose={dialogProps.onClose} />
      )}
    </section>
  );
}
