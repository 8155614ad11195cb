import { useLayoutEffect, useMemo } from "preact/hooks";
import { findGameInfo, gameName } from "../../../games/registry";
import { useObservable } from "../../../lib/observable";
import { CoverArt } from "../../../ui/CoverArt";
import { FollowedGroup } from "../following/FollowedGroup";
import { type Group, isReady, matchesInPlay, namedMembers, type Period, standings } from "../group";
import { MembersOnly, NoGroup } from "../MembersOnly";
import { groupPath } from "../paths";
import { say } from "../sentences";
import { StandingsTable } from "../StandingsTable";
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
import { TournamentScreen } from "./TournamentScreen";
import { useFeaturedTournament } from "./use-featured-tournament";
import { usePages } from "./use-pages";
import "./big-screen.css";

const VOTES_SHOWN = 3;

/** The evening's score, or the all-time standings before the evening's first result. */
function Scores({ group }: { group: Group }) {
  const period: Period = group.members.some(({ evening }) => evening.played) ? "evening" : "allTime";
  const { items, ...page } = usePages(
    standings(group, period).filter(({ played }) => played),
    ROWS_AT_ONCE,
  );
  if (!items.length) return null;
  return (
    <section class="screen-scores card">
      <h2>
        {say.periods[period]}
        <PageNumber {...page} />
      </h2>
      <StandingsTable label={say.periods[period]} rows={items} />
    </section>
  );
}

function NextGames({ group }: { group: Group }) {
  const games = group.pick ? [{ game: group.pick.game, count: 0 }] : group.votes.slice(0, VOTES_SHOWN);
  if (!games.length) return null;
  return (
    <section class="screen-next" aria-label={say.nextGame}>
      {games.map(({ game, count }) => {
        const gameInfo = findGameInfo(game);
        return (
          gameInfo && (
            <div key={game} class="card">
              <CoverArt gameInfo={gameInfo} />
              <div>
                <h2>{gameName(gameInfo)}</h2>
                <p>{count ? say.voteCount(count) : say.nextGame}</p>
              </div>
            </div>
          )
        );
      })}
    </section>
  );
}

/** The matches in play. The last round's finished ones stay, with their results, until the next game is chosen. */
function matchesToShow(group: Group) {
  const inPlay = matchesInPlay(group);
  const isEveningUnderWay = group.members.some(({ evening }) => evening.played);
  const showsResults = inPlay.length
    ? group.matches.length <= BOARDS_AT_ONCE
    : isEveningUnderWay && !group.nextGame;
  return showsResults
    ? group.matches.filter(({ status, reason }) => status !== "WAITING" && reason !== "CANCELLED")
    : inPlay;
}

function GroupScreen({ group, isConnectionLost }: ScreenProps) {
  const { items: matches, ...page } = usePages(matchesToShow(group), BOARDS_AT_ONCE);
  const present = namedMembers(group).filter(isReady);
  const title = (
    <>
      <bdi translate={false}>{group.name}</bdi>
      <PageNumber {...page} />
    </>
  );
  return (
    <Frame
      title={title}
      back={{ to: groupPath(group.id), label: say.backToGroup }}
      isConnectionLost={isConnectionLost}
    >
      {matches.length ? (
        <Boards groupId={group.id} matches={matches} />
      ) : (
        <div class="screen-lobby">
          <Code group={group} />
          <Names title={say.presentCount(present.length)} names={present.map(({ name }) => name)} />
          <NextGames group={group} />
        </div>
      )}
      <div class="screen-side">
        {matches.length > 0 && <Code group={group} />}
        <Scores group={group} />
      </div>
    </Frame>
  );
}

function Screen(props: ScreenProps) {
  const id = useFeaturedTournament(props.group);
  return id ? <TournamentScreen key={id} id={id} {...props} /> : <GroupScreen {...props} />;
}

function FollowingScreen({ id }: { id: string }) {
  const followed = useMemo(() => new FollowedGroup(id), [id]);
  useLayoutEffect(() => followed.start({ isScreen: true }), [followed]);
  const { group, ...trouble } = useObservable(followed.state);
  return group ? <Screen group={group} {...trouble} /> : <NoGroup {...trouble} />;
}

/** A group on a television or a classroom's wall. It shows no secret, and never goes to its player's match. */
export default function BigScreen({ param: id }: { param: string }) {
  return (
    <MembersOnly>
      <FollowingScreen id={id} />
    </MembersOnly>
  );
}
