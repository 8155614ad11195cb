import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { serverNow } from "../../api/server-time";
import { findGameInfo, gameName } from "../../games/registry";
import type { MatchSummary } from "../../generated/player-operations";
import { type InboxMatch, isMyTurn } from "../../hosts/online/inbox/turns";
import { playersOf } from "../../hosts/online/players";
import { soughtGamesOf } from "../../hosts/online/seeks/seek";
import { formatTimeLeft } from "../../lib/format-time";
import { say as sayCommon } from "../../lib/sentences";
import { describeRank, formatRatingChange, hasNoResult } from "../../table/describe";
import { describeHolidays } from "../../table/holiday/describe";
import { describeClosedOffer } from "../../table/online/closed-offer";
import { Link } from "../../ui/Link";
import { displayNames, markedName } from "../../ui/display-names";
import { describeGames } from "./describe-games";
import { describePace } from "./describe-pace";
import { say } from "./sentences";
import { Thumbnail } from "./Thumbnail";
import { usePosition } from "./use-position";

const URGENT_SECONDS = 6 * 3600;

function TimeLeft({ deadline, isMine }: { deadline: string; isMine: boolean }) {
  const [, setTick] = useState(0);
  const seconds = Math.max(0, (Date.parse(deadline) - serverNow()) / 1000);
  const refreshMs = seconds < 180 ? 1000 : 30_000;
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), refreshMs);
    return () => clearInterval(timer);
  }, [refreshMs]);
  return (
    <time dateTime={deadline} class={isMine && seconds < URGENT_SECONDS ? "fault" : ""}>
      {say.timeLeft(formatTimeLeft(seconds))}
    </time>
  );
}

function outcomeOf({ winners, seat, players }: MatchSummary) {
  if (players.length === 1) return "alone";
  if (winners.includes(seat ?? 0)) return "won";
  return winners.length ? "lost" : "drawn";
}

function Result({ match }: { match: MatchSummary }) {
  if (hasNoResult(match.reason)) return <b>{say.results.none}</b>;
  const { scores, players } = match;
  const ownSeat = match.seat ?? 0;
  const outcome = outcomeOf(match);
  const ownScoreFirst = [scores[ownSeat], ...scores.filter((_, seat) => seat !== ownSeat)];
  const rating = players[ownSeat]?.rating;
  const rank = outcome === "drawn" ? undefined : describeRank(match, ownSeat);
  return (
    <>
      <b class={outcome}>{rank ?? say.results[outcome]}</b>{" "}
      {!rank && scores.some(Boolean) && ownScoreFirst.join("–")}
      {rating && ` · ${rating.after} (${formatRatingChange(rating)})`}
    </>
  );
}

/** The result of a finished match, and otherwise what it waits for. */
function MatchStatus({ match }: { match: InboxMatch }) {
  if (match.status === "FINISHED") return <Result match={match} />;
  if (match.status === "WAITING")
    return soughtGamesOf(match).length ? describePace(match) : say.invitationSent;
  if (match.isQueued) return say.moveQueued;
  const isMine = isMyTurn(match);
  const awaitedSeat = isMine ? match.seat : match.toAct[0];
  const deadline = match.deadlines[awaitedSeat ?? -1];
  return deadline ? <TimeLeft deadline={deadline} isMine={isMine} /> : say.untimed;
}

interface MatchRowProps {
  match: InboxMatch;
  /** The path that the row links to. */
  to: string;
  children?: ComponentChildren;
}

/** An online match in a list: a picture of its board, the opponents, and how it stands. */
export function MatchRow({ match, to, children }: MatchRowProps) {
  const row = useRef<HTMLLIElement>(null);
  const position = usePosition(match, row);
  const gameInfo = findGameInfo(match.game);
  if (!gameInfo) return null;
  const names = displayNames(playersOf(match));
  const others = match.players.flatMap((holder, seat) => {
    if (seat === match.seat) return [];
    // An open seat has a name when it is kept for someone.
    return holder.isOpen && holder.name ? markedName(holder) : (names[seat] ?? []);
  });
  const sought = soughtGamesOf(match);
  const seenVersion = match.seenVersion ?? 0;
  const isNew = match.version > seenVersion && !to.startsWith("/replay");
  const news = isNew && match.status === "PLAYING" && position?.game.news?.(position.sight, names);
  const holidays = describeHolidays(match.holidaysUntil, match.seat, names);
  const { closedOffer } = match;
  const isClosedOfferNew = isNew && closedOffer && closedOffer.version > seenVersion;
  const closedOfferText = isClosedOfferNew && describeClosedOffer(closedOffer, match.seat, names);
  return (
    <li ref={row} class={`match-row ${isMyTurn(match) ? "is-due" : ""}`}>
      <Link to={to}>
        <Thumbnail gameInfo={gameInfo} position={position} names={names} />
        <div>
          <h3>
            <bdi>{sought.length ? say.seeking : others.join(", ") || sayCommon.you}</bdi>
            {isNew && <span class="tag">{say.isNew}</span>}
          </h3>
          <p class="faint">
            {sought.length ? describeGames(sought) : gameName(gameInfo)}
            {match.tournamentRound && ` · ${say.tournamentRound(match.tournamentRound)}`}
            {match.isRated && ` · ${say.rated}`}
          </p>
          {/* During a holiday, a deadline is not sure: it comes forward if the player is back early. */}
          {(!holidays || match.isQueued) && (
            <p>
              <MatchStatus match={match} />
            </p>
          )}
          {holidays && <p class="side-note">{holidays}</p>}
          {news && <p class="faint match-news">{news}</p>}
          {closedOfferText && <p class="side-note">{closedOfferText}</p>}
          {children}
        </div>
      </Link>
    </li>
  );
}
