import { useMemo } from "preact/hooks";
import type { TresorDuDragonPlace as Place, View } from "../../generated/views/tresor-du-dragon";
import { hintLabel, HintMark } from "../../ui/board/HintMark";
import { type Point, Stroke } from "../../ui/pen";
import { Arrow, besideCentre, drawingAt, PlaceName, roomAt, RoomContent, Trail } from "./castle-parts";
import { KnightDrawing } from "./drawings";
import { centreOf, extentOf, nameOf, placeIn, wallPaths } from "./plan";
import { say } from "./sentences";

/** From here on, the courtyard warns that the castle is about to close. */
const WARNING_TURNS = 12;

function describeContent(view: View, place: Place): string | undefined {
  const room = roomAt(view, place.id);
  if (!room) return place.kind === "room" ? say.unvisited : undefined;
  if (room.status !== "guarded" || !room.monster) return say.empty;
  return say.guarded(say.monsters[room.monster], room.gold);
}

/** A puzzle is played alone. */
const knightsShown = ({ knights, gamble }: View) => (gamble ? knights.slice(0, 1) : knights);

function describe(view: View, place: Place): string {
  const content = describeContent(view, place);
  const knights = knightsShown(view)
    .filter((knight) => knight.place === place.id)
    .map(({ name }) => (view.gamble ? say.knight : name));
  return [nameOf(place), content, ...knights].filter(Boolean).join(", ");
}

function courtyardText({ castle, visited, closesIn, gamble }: View): string {
  if (gamble) return say.wayOut;
  if (closesIn === null) return say.closed;
  if (closesIn <= WARNING_TURNS) return say.closesIn(closesIn);
  return say.roomsLeft(castle.filter(({ kind }) => kind === "room").length - visited.length);
}

interface CastleProps {
  view: View;
  /** The seat that `reachable` and `destination` belong to. */
  seat: number | null;
  /** The places that can be reached now. */
  reachable: readonly string[];
  /** Where a move that is on its way leads. */
  destination: string | undefined;
  /** The place that could not be reached. */
  refusedPlace: string | undefined;
  /** The place that a finger has chosen, and not yet confirmed. */
  aimed: string | null;
  hinted: readonly string[] | undefined;
  /** The room that a hint says its step leads to. */
  goal: string | undefined;
  onPick: ((place: string) => unknown) | undefined;
}

export function Castle({
  view,
  seat,
  reachable,
  destination,
  refusedPlace,
  aimed,
  hinted,
  goal,
  onPick,
}: CastleProps) {
  const { castle } = view;
  const knights = knightsShown(view);
  const [width, height] = extentOf(castle);
  const { walls, seams, bars } = useMemo(() => wallPaths(castle), [castle]);
  const knightPlaces = knights.map((knight, each) =>
    placeIn(view, (each === seat && destination) || knight.place),
  );
  const here = knightPlaces[seat ?? -1];
  const refused = placeIn(view, refusedPlace);
  const target = placeIn(view, aimed ?? undefined);
  const courtyard = castle.find(({ kind }) => kind === "courtyard");

  function knightPosition(place: Place, each: number): Point {
    if (place.kind === "courtyard") return [each ? width - 32 : 32, centreOf(place)[1]];
    return roomAt(view, place.id)?.status === "guarded" ? besideCentre(place, -1) : centreOf(place);
  }

  return (
    <div class="castle" role="group" aria-label={say.castle}>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        {castle.map((place) => (
          <rect
            class={`floor ${place.kind} ${roomAt(view, place.id) ? "visited" : ""} ${reachable.includes(place.id) ? "open" : ""}`}
            x={place.x}
            y={place.y}
            width={place.width}
            height={place.height}
          />
        ))}
        <Stroke d={seams} width={1.5} class="seams" delay={null} />
        <Stroke d={walls} width={3} class="walls" delay={null} />
        {view.closesIn === null && !view.gamble && <Stroke d={bars} width={2} class="bars" />}
        {view.recent.map((turn) => (
          <Trail key={turn.number} view={view} turn={turn} />
        ))}
        {castle
          .filter(({ kind }) => kind === "room")
          .map((place) => (
            <RoomContent
              key={place.id}
              place={place}
              room={roomAt(view, place.id)}
              isShared={knightPlaces.includes(place)}
            />
          ))}
        {courtyard && view.phase !== "over" && (
          <text class="castle-notice" x={centreOf(courtyard)[0]} y={centreOf(courtyard)[1] + 2}>
            {courtyardText(view)}
          </text>
        )}
        {knightPlaces.map(
          (place, each) =>
            place && (
              <g
                key={each}
                class={`figure ${knights[each]?.name === null ? "fallen" : ""}`}
                style={drawingAt(
                  knightPosition(place, each),
                  roomAt(view, place.id)?.status === "guarded" ? 30 : 36,
                )}
              >
                <KnightDrawing seat={each} />
              </g>
            ),
        )}
        {here && castle.map((place) => reachable.includes(place.id) && <Arrow from={here} to={place} />)}
        {target && seat !== null && (
          <>
            <rect
              class="tint aimed"
              x={target.x + 4}
              y={target.y + 4}
              width={target.width - 8}
              height={target.height - 8}
              rx={6}
            />
            <g class="unsent" style={drawingAt(knightPosition(target, seat), 36)}>
              <KnightDrawing seat={seat} />
            </g>
          </>
        )}
        {castle.map(
          (place) =>
            hinted?.includes(place.id) && <HintMark key={place.id} at={centreOf(place)} radius={22} />,
        )}
        {castle.map(
          (place) =>
            (hinted?.includes(place.id) || place.id === goal) && (
              <PlaceName place={place} extent={[width, height]} isMarked={place.id !== goal} />
            ),
        )}
        {refused && (
          <rect
            class="tint faulty"
            x={refused.x}
            y={refused.y}
            width={refused.width}
            height={refused.height}
          />
        )}
      </svg>
      {view.phase !== "over" &&
        castle.map((place) => (
          <button
            key={place.id}
            type="button"
            data-place={place.id}
            aria-label={[
              describe(view, place),
              reachable.includes(place.id) && say.reachable,
              hintLabel(place.id, hinted),
            ]
              .filter(Boolean)
              .join(", ")}
            data-landing={reachable.includes(place.id) || undefined}
            aria-disabled={!onPick}
            aria-pressed={reachable.includes(place.id) ? place.id === aimed : undefined}
            title={nameOf(place)}
            tabIndex={reachable.includes(place.id) ? 0 : -1}
            style={{
              left: `${(100 * centreOf(place)[0]) / width}%`,
              top: `${(100 * centreOf(place)[1]) / height}%`,
              width: `${(100 * place.width) / width}%`,
              height: `${(100 * place.height) / height}%`,
            }}
            onClick={() => void onPick?.(place.id)}
          />
        ))}
    </div>
  );
}
