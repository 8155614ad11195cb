import type { View } from "../../generated/views/course-a-la-voile";
import type { Racer } from "./hexes";

/** Whose turn this is, counting from the first placing. */
export function seatOfTurn({ seats = 2, firstSeat = 0 }: View, turn: number): number {
  return (firstSeat + turn) % seats;
}

/** The latest turn that was played. During a head start, those of the other boats go by unplayed. */
export function lastTurnPlayed(view: View): number {
  const { seats = 2, headStarts = [] } = view;
  const isMissed = (turn: number) =>
    turn >= seats && turn < seats * (1 + Math.max(0, ...headStarts)) && !headStarts[seatOfTurn(view, turn)];
  let turn = view.turns - 1;
  while (isMissed(turn)) turn -= 1;
  return turn;
}

/** The boats on the water, by seat. Until all are placed, the view lists them in the order of their placing. */
export function boatsBySeat(view: View): Map<number, Racer> {
  const isPlacing = view.boats.length < (view.seats ?? 2);
  return new Map(view.boats.map((boat, index) => [isPlacing ? seatOfTurn(view, index) : index, boat]));
}
