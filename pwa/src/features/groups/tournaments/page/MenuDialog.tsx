import { callApi } from "../../../../api/request";
import { refusalOf } from "../../../../contracts/refusal";
import {
  CallOffTournament,
  DeleteTournament,
  ReadTournamentCsv,
  WithdrawFromTournament,
} from "../../../../generated/group-operations";
import { download } from "../../../../lib/download";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { ErrorMessage } from "../../../../ui/ErrorMessage";
import { Link } from "../../../../ui/Link";
import { useAction } from "../../../../ui/use-action";
import { returnToGroup } from "../../following/attendance";
import { isOrganiser } from "../../group";
import { tournamentScreenPath } from "../../paths";
import { say as sayGroup } from "../../sentences";
import { useAskingButtons } from "../../use-confirmation";
import { say } from "../sentences";
import { ownEntrant } from "../tournament";
import type { TournamentProps } from "./props";

export function MenuDialog(props: TournamentProps & { onClose: () => void }) {
  const { group, tournament, entrants, showAnswer, onClose } = props;
  const { id, status, format } = tournament;
  const { askingButton, dialog } = useAskingButtons(onClose);
  const { isBusy, error, run } = useAction();
  const canWithdraw = status === "PLAYING" && tournament.isEntered && !ownEntrant(entrants)?.eliminatedIn;

  async function downloadCsv() {
    const { fileName, text } = await callApi(ReadTournamentCsv, { id });
    download(fileName, text, "text/csv");
  }

  async function deleteTournament() {
    try {
      await callApi(DeleteTournament, { id });
    } catch (failure) {
      // With this code, an earlier try has worked and its answer was lost.
      if (refusalOf(failure).code !== "TOURNAMENT_NOT_FOUND") throw failure;
    }
    returnToGroup(group.id);
  }

  return (
    dialog ?? (
      <Dialog title={say.menu} onClose={onClose}>
        <Link to={tournamentScreenPath(group.id, id)} class="button">
          {sayGroup.bigScreen}
        </Link>
        <p class="faint">{sayGroup.bigScreenAbout}</p>
        {tournament.rounds.length > 0 && (
          <Button icon="download" disabled={isBusy} onClick={() => run(downloadCsv)}>
            {say.downloadCsv}
          </Button>
        )}
        <ErrorMessage>{error}</ErrorMessage>
        {canWithdraw &&
          askingButton(
            say.withdraw,
            say.withdrawQuestion,
            `${say.rules.withdrawals[format]} ${say.rules.lateEntries[format]}`,
            () => showAnswer(callApi(WithdrawFromTournament, { id })),
          )}
        {isOrganiser(group) &&
          (status === "PLAYING"
            ? askingButton(say.callOff, say.callOffQuestion, say.callOffAbout, () =>
                showAnswer(callApi(CallOffTournament, { id })),
              )
            : askingButton(say.deleteTournament, say.deleteQuestion, say.deleteAbout, deleteTournament))}
      </Dialog>
    )
  );
}
