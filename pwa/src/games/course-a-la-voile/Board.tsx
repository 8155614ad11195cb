import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/course-a-la-voile";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { Button } from "../../ui/Button";
import { line, Stroke } from "../../ui/pen";
import { Boat } from "./art";
import { centreOf, mapBounds, type Racer, type Route, translateTo } from "./hexes";
import { Instruments, warningFor } from "./Instruments";
import { Scenery, terrainOf } from "./Scenery";
import { Sea } from "./Sea";
import { say } from "./sentences";
import { boatsBySeat, seatOfTurn } from "./turns";
import { WindForecast } from "./WindForecast";
import "./course-a-la-voile.css";

const STAY = "stay";

/** For each hexagon that the bow can reach, the routes that end there: the advised one first, then the safest. */
function routesByDestination(
  routes: readonly Route[],
  racer: Racer | undefined,
  advised?: string,
): Map<string, Route[]> {
  function rank(route: Route): number {
    if (route.move === advised) return -1;
    return (warningFor(route, racer) ? 2 : 0) + (route.speed === 0 ? 1 : 0);
  }
  const offered = routes.filter(({ move }) => move !== STAY || move === advised);
  const arrivals = new Map<string, Route[]>();
  for (const route of offered.sort((one, other) => rank(one) - rank(other))) {
    arrivals.set(route.bow, [...(arrivals.get(route.bow) ?? []), route]);
  }
  return arrivals;
}

export function Board({
  view,
  sight,
  seat,
  names,
  canPlay,
  sending,
  play,
  clearRefusal,
  invalidCells,
  hinted,
  hint,
  isReview,
}: BoardProps<View>) {
  const [aim, setAim] = useState<{ move: string; turn: string | null; advised?: string }>();
  const mover = sight.toAct[0] ?? sight.winners[0] ?? 0;
  const boats = boatsBySeat(view);
  const racer = boats.get(seat ?? mover);
  const routeOf = (move: string | null | undefined) => view.routes.find((route) => route.move === move);
  const arrivals = routesByDestination(canPlay ? view.routes : [], racer, hint?.move);
  // A hint drops what was aimed at before it, or a tap on its dot would confirm that.
  const isAimed = canPlay && aim?.turn === sight.turn && (!hint || aim.advised === hint.move);
  const plan = isAimed ? routeOf(aim.move) : undefined;
  const headings = (plan && arrivals.get(plan.bow)) ?? [];
  const sent = routeOf(sending);
  const isStuck = canPlay && view.routes.every(({ move }) => move === STAY);
  const ground = terrainOf(view.rows);
  const terrainNames = new Map(Object.entries(say.ground));

  function choose(move: string | undefined) {
    clearRefusal();
    setAim(move ? { move, turn: sight.turn, advised: hint?.move } : undefined);
  }

  function send(move: string | undefined) {
    setAim(undefined);
    if (move) void play(move);
  }

  function pick(cell: string | null, isNearMiss = false) {
    if (cell !== plan?.bow) choose(cell ? arrivals.get(cell)?.[0]?.move : undefined);
    else if (!isNearMiss) send(plan.move);
  }

  function submitLabel(): string {
    if (isStuck || plan?.move === STAY) return say.wait;
    if (!plan) return say.aim;
    return racer ? say.go : say.place;
  }

  function describe(cell: string): string {
    const hulls = Array.from(boats, ([owner, { bow, stern, heading }]) => {
      if (cell === bow) return `${say.bow(names[owner] ?? "")}, ${say.heading(say.compass[heading])}`;
      return cell === stern && say.stern(names[owner] ?? "");
    });
    return [terrainNames.get(ground.get(cell) ?? ""), ...hulls, arrivals.has(cell) && say.reachable]
      .filter(Boolean)
      .join(", ");
  }

  // A move that awaits its answer is drawn at once.
  const positions = new Map<number, Racer | Route>(boats);
  if (sent) positions.set(mover, sent);
  const { width, height } = mapBounds(view.rows);
  const sea = (
    <Sea
      rows={view.rows}
      describe={describe}
      targets={[...arrivals.keys()]}
      onPick={pick}
      aimed={plan?.bow}
      home={plan?.bow ?? racer?.bow ?? view.routes[0]?.bow ?? "A1"}
      invalidCells={invalidCells}
      hinted={hinted}
    >
      <Scenery view={view} racer={racer} />
      {Array.from(
        boats,
        ([owner, { wake, bow }]) =>
          wake.length > 0 && (
            <g class={`regatta-wake seat-${owner}`}>
              {owner !== seatOfTurn(view, view.turns) && (
                <path class="latest" d={line([...wake, bow].map(centreOf))} />
              )}
              <path d={line([...wake, bow].map(centreOf))} />
            </g>
          ),
      )}
      {Array.from(positions, ([owner, position]) => (
        <Boat key={owner} seat={owner} position={position} wind={view.wind} />
      ))}
      {Array.from(arrivals, ([cell, [best]]) => (
        <g key={cell} class="regatta-target" transform={translateTo(centreOf(cell))}>
          {best && warningFor(best, racer) ? <path d="M0-10l10 18h-20zM0-3v4m0 4v.1" /> : <circle r={7.5} />}
        </g>
      ))}
      {plan && plan.move !== STAY && (
        <>
          <Boat seat={mover} position={plan} wind={view.wind} isUnsent />
          <Stroke
            key={plan.move}
            class="regatta-course"
            d={line([...plan.path, plan.bow].map(centreOf))}
            width={3.5}
          />
        </>
      )}
    </Sea>
  );
  const headingNumber = plan ? headings.indexOf(plan) + 1 : 0;
  return (
    <BoardLayout board={sea} ratio={width / height}>
      {view.winds && <WindForecast winds={view.winds} turn={view.turns} />}
      {sight.reason === null && <Instruments view={view} mover={mover} racer={racer} plan={plan} />}
      {seat !== null && !isReview && (
        <ActionBar>
          {(view.roll !== null || view.winds) && !isStuck && (
            <Button disabled={!canPlay} onClick={() => choose(STAY)}>
              {say.stay}
            </Button>
          )}
          {!isStuck && (
            <Button
              icon="turn"
              label={say.otherHeading}
              disabled={headings.length < 2}
              onClick={() => choose(headings[headingNumber % headings.length]?.move)}
            >
              {headings.length > 1 && `${headingNumber}/${headings.length}`}
            </Button>
          )}
          <Button
            kind="primary"
            disabled={!plan && !isStuck}
            onClick={() => send(isStuck ? STAY : plan?.move)}
          >
            {submitLabel()}
          </Button>
        </ActionBar>
      )}
    </BoardLayout>
  );
}
