import { callApi } from "../../../../api/request";
import { isByCorrespondence } from "../../../../contracts/pace";
import { JoinTournament, WithdrawFromTournament } from "../../../../generated/group-operations";
import { Button } from "../../../../ui/Button";
import { ErrorMessage } from "../../../../ui/ErrorMessage";
import { useAction } from "../../../../ui/use-action";
import { say as sayGroup } from "../../sentences";
import type { OpenPairing } from "../results/props";
import { say } from "../sentences";
import { ownEntrant, pairingsInPlay } from "../tournament";
import type { TournamentProps } from "./props";

/** The first sentence is the main one. */
function describeSituation({ tournament, entrants }: TournamentProps): (string | false)[] {
  const { status, format, isEntered, rounds, roundCount } = tournament;
  const me = ownEntrant(entrants);
  const howToFindMatch = isByCorrespondence(tournament) ? say.findInInbox : sayGroup.stayHere;
  const stillInPlay = say.stillInPlay(pairingsInPlay(tournament).length);
  if (tournament.isCalledOff) return [say.calledOff, say.calledOffAbout];
  if (status === "FINISHED") return me ? [say.yourPlace(me.rank, entrants.size)] : [];
  if (status === "WAITING") return isEntered ? [say.youAreIn, howToFindMatch] : [say.youAreNotIn];
  if (!me) return [say.youAreNotIn, say.rules.lateEntries[format]];
  if (me.isWithdrawn) return [say.youWithdrew];
  if (me.eliminatedIn) return [say.youAreOut];
  const pairing = rounds.at(-1)?.pairings.find(({ seeds }) => seeds.includes(me.seed));
  const hasMoreRounds = rounds.length < (roundCount ?? 0);
  const waiting = [stillInPlay, hasMoreRounds && howToFindMatch];
  if (!pairing) return [say.youAreIn, ...waiting];
  return pairing.result === "BYE" ? [say.yourBye, say.rules.byes[format], ...waiting] : waiting;
}

/** What the tournament means for the reader just now: their match, or why they have none. */
export function OwnSituation({ onOpen, ...props }: TournamentProps & { onOpen: OpenPairing }) {
  const { tournament, entrants, showAnswer } = props;
  const { id, status, myMatchId } = tournament;
  const { isBusy, error, run } = useAction();
  const me = ownEntrant(entrants);

  const pairing = pairingsInPlay(tournament).find(({ matchId }) => matchId === myMatchId);
  if (pairing) {
    const opponent = entrants.get(pairing.seeds.find((seed) => seed !== me?.seed) ?? 0);
    return (
      <Button kind="primary" onClick={() => onOpen(pairing)}>
        {say.playAgainst(opponent?.name ?? "")}
      </Button>
    );
  }

  const [headline, ...details] = describeSituation(props).filter(Boolean);
  if (!headline) return null;
  const lateLabel = me ? say.comeBack : say.enterLate;
  return (
    <section class="card stack">
      <div role="status">
        <p class="handwritten">{headline}</p>
        <p class="faint">{details.join(" ")}</p>
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      {tournament.canJoin && (
        <Button
          kind="primary"
          disabled={isBusy}
          onClick={() => run(() => showAnswer(callApi(JoinTournament, { id })))}
        >
          {status === "WAITING" ? say.enter : lateLabel}
        </Button>
      )}
      {status === "WAITING" && tournament.isEntered && (
        <Button
          disabled={isBusy}
          onClick={() => run(() => showAnswer(callApi(WithdrawFromTournament, { id })))}
        >
          {say.withdraw}
        </Button>
      )}
    </section>
  );
}
