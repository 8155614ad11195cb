import { useMemo } from "preact/hooks";
import { matchesInPlay } from "../group";
import { NoGroup } from "../MembersOnly";
import { tournamentPath } from "../paths";
import { describeProgress, describeTerms, namedEntrants } from "../tournaments/describe";
import { BracketColumns } from "../tournaments/results/Bracket";
import { Podium } from "../tournaments/results/Podium";
import type { ResultsProps } from "../tournaments/results/props";
import { Standings } from "../tournaments/results/Standings";
import { bracketOf } from "../tournaments/results/ties";
import { say } from "../tournaments/sentences";
import { hasPodium, type Tournament } from "../tournaments/tournament";
import { useTournament } from "../tournaments/use-tournament";
import {
  Boards,
  BOARDS_AT_ONCE,
  Code,
  Frame,
  Names,
  PageNumber,
  ROWS_AT_ONCE,
  type ScreenProps,
} from "./parts";
import { usePages } from "./use-pages";

const TIES_AT_ONCE = 4;
const NAMES_AT_ONCE = 40;

function PagedStandings({ tournament, entrants }: ResultsProps) {
  const { items, ...page } = usePages([...entrants.values()], ROWS_AT_ONCE);
  return (
    <section class="screen-scores card">
      <h2>
        {say.tabs.standings}
        <PageNumber {...page} />
      </h2>
      <Standings tournament={tournament} rows={items} />
    </section>
  );
}

/** The round in play and the next, a part at a time. */
function PagedBracket(props: ResultsProps) {
  const { tournament } = props;
  const bracket = useMemo(() => bracketOf(tournament), [tournament]);
  const round = Math.max(1, Math.min(tournament.rounds.length, bracket.length - 1));
  const { items, ...page } = usePages(bracket[round - 1] ?? [], TIES_AT_ONCE);
  const half = TIES_AT_ONCE / 2;
  const next = bracket[round]?.slice((page.number - 1) * half, page.number * half) ?? [];
  return (
    <section class="screen-bracket">
      <h2>
        {say.tabs.bracket}
        <PageNumber {...page} />
      </h2>
      <BracketColumns {...props} columns={[items, next]} firstRound={round} />
    </section>
  );
}

function Entries({ group, tournament, entrants }: ScreenProps & ResultsProps) {
  const { items, ...page } = usePages([...entrants.values()], NAMES_AT_ONCE);
  const title = (
    <>
      {say.entrants(entrants.size)}
      <PageNumber {...page} />
    </>
  );
  return (
    <div class="screen-lobby">
      <Code group={group} />
      <Names title={title} names={items.map(({ name }) => name)} />
      <p class="screen-note screen-terms">
        {describeTerms(tournament)}. {say.formatsAbout[tournament.format]}
      </p>
    </div>
  );
}

function LoadedScreen({ group, tournament, isConnectionLost }: ScreenProps & { tournament: Tournament }) {
  const entrants = useMemo(() => namedEntrants(tournament, group), [tournament, group]);
  const inPlay = matchesInPlay(group).filter(({ tournamentId }) => tournamentId === tournament.id);
  const { items: matches, ...page } = usePages(inPlay, BOARDS_AT_ONCE);
  const results = { tournament, entrants };
  const { status, format } = tournament;
  const title = (
    <>
      {say.titles[format]} · {describeProgress(tournament)}
      <PageNumber {...page} />
    </>
  );
  return (
    <Frame
      title={title}
      back={{ to: tournamentPath(tournament.id), label: say.backToTournament }}
      isConnectionLost={isConnectionLost}
    >
      {status === "WAITING" && <Entries group={group} {...results} />}
      {status === "PLAYING" && <Boards groupId={group.id} matches={matches} />}
      {status === "FINISHED" && (
        <div class="screen-podium">
          {hasPodium(tournament) ? (
            <Podium entrants={entrants} />
          ) : (
            <p class="screen-note">{say.calledOffAbout}</p>
          )}
        </div>
      )}
      {tournament.rounds.length > 0 && (
        <div class="screen-side is-tournament">
          {status === "PLAYING" && <Code group={group} />}
          {format === "KNOCKOUT" ? <PagedBracket {...results} /> : <PagedStandings {...results} />}
        </div>
      )}
    </Frame>
  );
}

/** The code and the entrants, then the boards beside the standings or the bracket, then the podium. */
export function TournamentScreen({ id, ...props }: ScreenProps & { id: string }) {
  const { tournament, isConnectionLost } = useTournament(id);
  return tournament ? (
    <LoadedScreen {...props} tournament={tournament} />
  ) : (
    <NoGroup isConnectionLost={isConnectionLost} />
  );
}
