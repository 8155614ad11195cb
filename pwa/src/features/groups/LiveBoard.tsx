import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnyGame } from "../../contracts/game";
import type { Sight } from "../../contracts/host";
import { loadGame } from "../../games/registry";
import { FollowPublicMatch, type PublicMatch } from "../../generated/group-operations";
import { useLoaded } from "../../lib/use-loaded";
import { describeResult } from "../../table/describe";
import { say as sayTable } from "../../table/sentences";
import { BoardPicture } from "../../ui/board/BoardPicture";
import { isMotionReduced } from "../../ui/motion";
import { SeatMark } from "../../ui/SeatMark";
import { followStream } from "./following/follow-stream";
import { type GroupMatch, seatNames } from "./group";
import "./live-board.css";

type LiveMatch = PublicMatch & { clock: () => number };

/** The match's clock, which runs on from the reading that came with it. */
function withClock(match: PublicMatch): LiveMatch {
  const startedAt = Date.now() - (match.elapsed ?? 0);
  return { ...match, clock: () => Date.now() - startedAt };
}

/**
 * It comes from the one stream that has no seat, whoever the player is. It never goes through the device's
 * cache of matches, which holds the player's own side.
 */
function usePublicMatch(groupId: string, matchId: string): LiveMatch | undefined {
  const [latest, setLatest] = useState<LiveMatch>();
  useEffect(() => {
    const stop = followStream(
      FollowPublicMatch,
      { groupId, matchId },
      {
        onData({ match }) {
          setLatest(withClock(match));
          // The stream ends with the match, and would be started again and again.
          if (match.reason) stop();
        },
      },
    );
    return stop;
  }, [groupId, matchId]);
  return latest;
}

const spectatorSight = ({ viewJson, reason, ...match }: PublicMatch): Sight => ({
  ...match,
  view: viewJson,
  reason: reason ?? null,
  seat: null,
  turn: null,
  legalMoves: [],
  mayTakeBack: false,
});

interface PictureProps {
  game: AnyGame;
  sight: Sight;
  names: readonly string[];
  clock: () => number;
}

const SCROLL_EVERY_MS = 4000;

/** Nobody can scroll a picture, so a list that is too long for it, such as eight sheets, scrolls by itself. */
function scrollLists(picture: Element | null): void {
  for (const list of picture?.querySelectorAll(":not(svg, svg *)") ?? []) {
    const hiddenHeight = list.scrollHeight - list.clientHeight;
    if (hiddenHeight < 2 || getComputedStyle(list).overflowY !== "auto") continue;
    const top = list.scrollTop < hiddenHeight - 1 ? list.scrollTop + 0.8 * list.clientHeight : 0;
    list.scrollTo({ top, behavior: isMotionReduced() ? "instant" : "smooth" });
  }
}

/** The board, in the largest square that fits. One that fails to draw leaves the others on the screen. */
function FittedPicture(props: PictureProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [side, setSide] = useState(0);
  const [failure] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSide(Math.min(entry.contentRect.width, entry.contentRect.height));
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const timer = setInterval(() => scrollLists(frame.current), SCROLL_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div ref={frame} class="live-picture" aria-hidden="true">
      {side > 0 && !failure && <BoardPicture {...props} side={side} />}
    </div>
  );
}

function caption(game: AnyGame, sight: Sight, names: readonly string[]): string {
  if (sight.reason) return describeResult(sight, names);
  const awaited = sight.toAct.map((seat) => names[seat] ?? "");
  return game.prompt?.(sight) ?? (awaited.length ? sayTable.waitingFor(awaited) : "");
}

/** The public side of one of a group's matches, move by move: its players, their scores and its board. */
export function LiveBoard({ groupId, match }: { groupId: string; match: GroupMatch }) {
  const game = useLoaded(loadGame, match.game);
  const latest = usePublicMatch(groupId, match.id);
  const sight = latest && spectatorSight(latest);
  const names = seatNames(match);
  const isLit = (seat: number) =>
    sight?.toAct.includes(seat) === true || sight?.winners.includes(seat) === true;
  return (
    <div class="live-board" data-version={sight?.version}>
      {game && sight ? (
        <FittedPicture game={game} sight={sight} names={names} clock={latest.clock} />
      ) : (
        <div class="live-picture" />
      )}
      <ul class="live-seats bare" aria-label={sayTable.players}>
        {names.map((name, seat) => (
          <li class={`seat-${seat} ${isLit(seat) ? "lit" : ""}`}>
            <SeatMark seat={seat} />
            <bdi translate={false}>{name}</bdi>
            <b>{sight?.scores[seat] ?? 0}</b>
          </li>
        ))}
      </ul>
      <p class={`live-caption ${sight?.reason ? "is-result" : ""}`}>
        {game && sight && caption(game, sight, names)}
      </p>
    </div>
  );
}
