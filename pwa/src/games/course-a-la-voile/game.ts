import type { Game } from "../../contracts/game";
import type { Options } from "../../generated/options/course-a-la-voile";
import type { View } from "../../generated/views/course-a-la-voile";
import { withScreenReaderText } from "../../ui/board/screen-reader-text";
import { Board } from "./Board";
import { describeMove } from "./describe-move";
import { say } from "./sentences";
import { boatsBySeat, lastTurnPlayed, seatOfTurn } from "./turns";

const drawsFirstPlayer = (seats: number) => seats > 2;

function deedOf(view: View, seat: number, name: string): string {
  const boat = boatsBySeat(view).get(seat);
  if (!boat || lastTurnPlayed(view) < view.boats.length) return say.placed(name);
  if (boat.wake.length === 0) return say.stayed(name);
  return boat.wake.at(-1) === boat.stern ? say.sailed(name, boat.wake.length) : say.swung(name);
}

export default {
  Board,
  say,
  describeMove,
  drawsFirstPlayer,
  prompt({ seat, toAct, legalMoves, view }) {
    if (seat === null || !toAct.includes(seat)) return undefined;
    const speed = boatsBySeat(view).get(seat)?.speed;
    if (speed === undefined) return say.placeYourBoat;
    if (legalMoves.length === 1) return say.stuck;
    return speed === 0 ? say.headToWind : say.sail(speed);
  },
  news({ view }, names) {
    if (view.turns === 0)
      return drawsFirstPlayer(names.length) ? say.drawn(names[seatOfTurn(view, 0)] ?? "") : say.goal;
    const last = seatOfTurn(view, lastTurnPlayed(view));
    const deed = deedOf(view, last, names[last] ?? "");
    const wind = view.windShift === 0 ? say.windHolds : say.windTurns;
    const boat = boatsBySeat(view).get(last);
    return withScreenReaderText(
      view.roll === null ? deed : `${deed} ${wind}`,
      boat && `${say.bow(names[last] ?? "")}, ${boat.bow}, ${say.heading(say.compass[boat.heading])}.`,
    );
  },
} satisfies Game<View, Options>;
