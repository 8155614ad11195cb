import { callApi } from "../../../../api/request";
import { isByCorrespondence } from "../../../../contracts/pace";
import { StartTournament } from "../../../../generated/group-operations";
import { Button } from "../../../../ui/Button";
import { findMember, type Group, isOrganiser } from "../../group";
import { say as sayGroup } from "../../sentences";
import { useConfirmation } from "../../use-confirmation";
import { listNames } from "../describe";
import { say } from "../sentences";
import { type Entrant, MIN_ENTRANTS, pairingsInPlay, type Tournament, usualRoundCount } from "../tournament";
import type { TournamentProps } from "./props";

interface EntrantListProps extends TournamentProps {
  onPick: (entrant: Entrant) => void;
}

/** By correspondence, nobody is expected to be here. */
const isAway = (group: Group, tournament: Tournament, { playerId }: Entrant) =>
  !isByCorrespondence(tournament) && !findMember(group, playerId)?.isPresent;

function Names({ group, tournament, onPick, shown }: EntrantListProps & { shown: readonly Entrant[] }) {
  return (
    <ul class="entrant-names bare">
      {shown.map((entrant) => {
        const name = (
          <>
            <bdi translate={false}>{entrant.name}</bdi>{" "}
            {isAway(group, tournament, entrant) && <small>{sayGroup.away}</small>}
          </>
        );
        return (
          <li key={entrant.playerId}>
            {isOrganiser(group) && !entrant.isMe ? (
              <button type="button" onClick={() => onPick(entrant)}>
                {name}
              </button>
            ) : (
              <span>{name}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Before the start: who has entered, and the organiser's button. */
export function Entries(props: EntrantListProps) {
  const { group, tournament, entrants, showAnswer } = props;
  const { confirm, dialog } = useConfirmation();
  const { id, format, roundCount } = tournament;
  const all = [...entrants.values()];
  const hasEnough = all.length >= MIN_ENTRANTS;

  function start() {
    const away = all.filter((entrant) => isAway(group, tournament, entrant)).map(({ name }) => name);
    confirm({
      title: say.startQuestion(all.length),
      about: `${say.startAbout} ${away.length ? say.notHere(listNames(away)) : ""}`,
      confirmLabel: sayGroup.start,
      action: () => showAnswer(callApi(StartTournament, { id })),
    });
  }

  return (
    <section class="stack">
      {isOrganiser(group) && (
        <Button kind="primary" disabled={!hasEnough} onClick={start}>
          {say.start}
        </Button>
      )}
      <h2>{say.entrants(all.length)}</h2>
      <p class="faint">
        {hasEnough
          ? say.lengthFor(all.length, roundCount ?? usualRoundCount(format, all.length))
          : say.needsMore(MIN_ENTRANTS)}{" "}
        {hasEnough && (roundCount ?? 0) > usualRoundCount("ROUND_ROBIN", all.length) && say.tooManyRounds}{" "}
        {!isOrganiser(group) && say.startsLater}
      </p>
      <Names {...props} shown={all} />
      {dialog}
    </section>
  );
}

/** For an organiser: those who have a match in play and are not here. */
export function NoShows(props: EntrantListProps) {
  const { group, tournament, entrants } = props;
  const away = pairingsInPlay(tournament)
    .flatMap(({ seeds }) => seeds.flatMap((seed) => entrants.get(seed) ?? []))
    .filter((entrant) => isAway(group, tournament, entrant));
  if (!isOrganiser(group) || !away.length) return null;
  return (
    <details class="card">
      <summary class="handwritten">{say.awaited(away.length)}</summary>
      <div>
        <Names {...props} shown={away} />
      </div>
    </details>
  );
}
