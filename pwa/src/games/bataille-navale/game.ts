import { h } from "preact";
import type { Game } from "../../contracts/game";
import type { Sight } from "../../contracts/host";
import type { Options } from "../../generated/options/bataille-navale";
import type { View } from "../../generated/views/bataille-navale";
import { describeByVerb } from "../../ui/board/describe-move";
import { Firing } from "./Firing";
import { LastShips } from "./LastShips";
import { Placing } from "./Placing";
import { contentOf } from "./Sea";
import { say } from "./sentences";
import "./bataille-navale.css";

const mustPlace = ({ seat, view, reason }: Sight<View>) =>
  seat !== null && !view.charts[seat]?.isPlaced && !reason;

function lastShot(
  { view, seat }: Sight<View>,
  shooter: number,
  names: readonly string[],
): string | undefined {
  const chart = view.charts[1 - shooter];
  const result = chart?.lastShot && contentOf(chart, chart.lastShot);
  if (!chart?.lastShot || !result) return undefined;
  return say.shot(shooter === seat ? say.you : (names[shooter] ?? ""), chart.lastShot, say.cells[result]);
}

export default {
  Board(props) {
    if (props.isPuzzle) return h(LastShips, props);
    return h(mustPlace(props.sight) && !props.isReview ? Placing : Firing, props);
  },
  say,
  describeMove: (move) => describeByVerb(move, say.moves),
  pausesBeforeCurtain: ({ charts }) => charts.some(({ lastShot }) => lastShot),
  prompt(sight) {
    if (mustPlace(sight)) return say.place;
    if (!sight.toAct.includes(sight.seat ?? -1)) return undefined;
    return sight.view.extraShots ? say.extraShots(sight.view.extraShots) : say.shoot;
  },
  news(sight, names) {
    if (mustPlace(sight)) return sight.legalMoves.length ? say.placeHow : undefined;
    const next = sight.toAct[0] ?? 0;
    // A player whose turn it is also sees their own last shot, since the answer may have come at once.
    // Whoever has a head start fires again before the other has fired at all.
    const isSalvo = !sight.view.charts[next]?.lastShot;
    const shooters = next === sight.seat || isSalvo ? [next, 1 - next] : [1 - next];
    const shots = shooters.flatMap((shooter) => lastShot(sight, shooter, names) ?? []);
    return shots.join(" · ") || (sight.seat === null ? "" : say.placed);
  },
} satisfies Game<View, Options>;
