import { callApi } from "../../../../api/request";
import { WithdrawFromTournament } from "../../../../generated/group-operations";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { isOrganiser } from "../../group";
import { say as sayGroup } from "../../sentences";
import { type Question, useConfirmation } from "../../use-confirmation";
import { describeRound, formatPoints } from "../describe";
import { forfeitQuestion } from "../forfeit";
import { PairingBox } from "../results/PairingBox";
import type { OpenPairing } from "../results/props";
import { tieOf } from "../results/ties";
import { say } from "../sentences";
import { encountersOf, type Entrant, TIE_BREAKS } from "../tournament";
import type { TournamentProps } from "./props";

interface EntrantDialogProps extends TournamentProps {
  entrant: Entrant;
  onOpen: OpenPairing;
  onClose: () => void;
}

function Score({ tournament, entrant }: EntrantDialogProps) {
  const tieBreaks = TIE_BREAKS[tournament.format];
  return (
    <>
      <p>{say.record(entrant.wins, entrant.draws, entrant.losses)}</p>
      {tieBreaks.length > 0 && (
        <table class="number-table">
          <tbody>
            {(["points", ...tieBreaks] as const).map((figure) => (
              <tr>
                <th scope="row" class="faint">
                  {figure === "points" ? sayGroup.columns.points : say.tieBreaks[figure]}
                </th>
                <td>{formatPoints(entrant[figure])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** One player's score and matches, and what an organiser can do if they do not come. */
export function EntrantDialog(props: EntrantDialogProps) {
  const { group, receive, tournament, entrants, showAnswer, entrant, onOpen, onClose } = props;
  const { confirm, dialog } = useConfirmation();
  const { playerId, name } = entrant;
  const encounters = encountersOf(tournament).get(entrant.seed) ?? [];
  const matchId = encounters.find(({ outcome }) => outcome === "playing")?.pairing.matchId;
  const isWaiting = tournament.status === "WAITING";
  const isStillIn = tournament.status !== "FINISHED" && !entrant.isWithdrawn && !entrant.eliminatedIn;
  const ask = (question: Question) => confirm({ ...question, action: () => question.action().then(onClose) });

  function withdraw() {
    const { format } = tournament;
    const rule = `${say.rules.withdrawals[format]} ${format === "KNOCKOUT" ? "" : say.canComeBack}`;
    ask({
      title: say.withdrawPlayerQuestion(name),
      about: isWaiting ? say.canEnterAgain : rule,
      confirmLabel: say.withdrawPlayer(name),
      action: () => showAnswer(callApi(WithdrawFromTournament, { id: tournament.id, playerId })),
    });
  }

  return (
    dialog ?? (
      <Dialog title={name} onClose={onClose}>
        {isOrganiser(group) && playerId && isStillIn && !entrant.isMe && (
          <>
            {matchId && (
              <Button
                onClick={() => ask(forfeitQuestion({ groupId: group.id, matchId, playerId }, name, receive))}
              >
                {say.forfeitPlayer}
              </Button>
            )}
            <Button onClick={withdraw}>{say.withdrawPlayer(name)}</Button>
          </>
        )}
        {!isWaiting && <Score {...props} />}
        <ul class="round-pairings bare">
          {encounters.map(({ round, pairing }) => (
            <li>
              <span class="faint">{describeRound(tournament, round.number)}</span>
              <PairingBox
                tournament={tournament}
                entrants={entrants}
                tie={tieOf(pairing)}
                onOpen={() => {
                  onClose();
                  onOpen(pairing);
                }}
              />
            </li>
          ))}
        </ul>
      </Dialog>
    )
  );
}
