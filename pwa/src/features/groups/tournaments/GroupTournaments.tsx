/** A group's tournaments, on the group's page. */
import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import type { RequestState } from "../../../api/use-request";
import { JoinTournament } from "../../../generated/group-operations";
import { formatDate } from "../../../lib/format-time";
import { navigate } from "../../../lib/navigation";
import { Button } from "../../../ui/Button";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Link } from "../../../ui/Link";
import { useAction } from "../../../ui/use-action";
import { type Group, isOrganiser } from "../group";
import { tournamentPath } from "../paths";
import { describeStatus, describeTerms } from "./describe";
import { TournamentDialog } from "./form/TournamentDialog";
import { say } from "./sentences";
import type { Outline } from "./tournament";

function TournamentCard({ tournament }: { tournament: Outline }) {
  const { id, format, status, isEntered, entrantCount, createdAt } = tournament;
  const { isBusy, error, run } = useAction();
  const canEnter = status === "WAITING" && !isEntered;
  const enter = () => callApi(JoinTournament, { id }).then(() => navigate(tournamentPath(id)));
  return (
    <article class="card stack" aria-label={say.titles[format]}>
      <div>
        <h2>{say.titles[format]}</h2>
        <p class="faint">{describeTerms(tournament)}</p>
        <p class="faint">
          <b>{describeStatus(tournament)}</b> · {say.playerCount(entrantCount)}
          {status === "FINISHED" && ` · ${formatDate(createdAt)}`}
        </p>
      </div>
      {/* The list also tells of an entry whose answer was lost. */}
      {isEntered ? (
        status === "WAITING" && <p class="handwritten">{say.youAreIn}</p>
      ) : (
        <ErrorMessage>{error}</ErrorMessage>
      )}
      <footer>
        {canEnter && (
          <Button kind="primary" disabled={isBusy} onClick={() => run(enter)}>
            {say.enter}
          </Button>
        )}
        <Link to={tournamentPath(id)} class="button">
          {say.open}
        </Link>
      </footer>
    </article>
  );
}

export function CurrentTournaments({ list }: { list: RequestState<Outline[]> }) {
  const current = list.value?.filter(({ status }) => status !== "FINISHED") ?? [];
  return (
    <>
      {current.map((tournament) => (
        <TournamentCard key={tournament.id} tournament={tournament} />
      ))}
    </>
  );
}

export function PastTournaments({ list }: { list: RequestState<Outline[]> }) {
  const past = list.value?.filter(({ status }) => status === "FINISHED") ?? [];
  if (!past.length) return null;
  return (
    <details class="card">
      <summary class="handwritten">{say.pastTournaments}</summary>
      <div class="stack">
        {past.map((tournament) => (
          <TournamentCard key={tournament.id} tournament={tournament} />
        ))}
      </div>
    </details>
  );
}

export function NewTournamentButton({ group }: { group: Group }) {
  const [isOpen, setOpen] = useState(false);
  if (!isOrganiser(group)) return null;
  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        {say.make}
      </Button>
      {isOpen && <TournamentDialog group={group} onClose={() => setOpen(false)} />}
    </>
  );
}
