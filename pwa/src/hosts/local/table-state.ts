import type { TableState } from "../../contracts/host";
import { botLevelsOf } from "./bots";
import { helpingHandOf, isFinished, type Save } from "./save-format";
import { storageProblemOf } from "./saves";
import { say } from "./sentences";

/** Turns a save into what the table draws. */
export function tableStateOf(save: Save): TableState {
  const { seats, spectator, left, undoers = [] } = save.match;
  // Once the match is over, someone who resigned from it gets their seat back, to see the result.
  const bots = isFinished(save) ? save.players.map(({ bot }) => bot) : botLevelsOf(save);
  const isPerson = (seat: number) => !bots[seat];
  const storageProblem = storageProblemOf(save.id);
  return {
    game: save.game,
    players: save.players.map((player, seat) => ({ ...player, hasLeft: left.includes(seat) })),
    own: seats.filter((_, seat) => isPerson(seat)),
    common: spectator,
    allowsHints: true,
    helpingHand: helpingHandOf(save),
    takebackSeat: undoers.find(isPerson) ?? null,
    reviewPath: `/review/${save.id}`,
    warning: storageProblem && say.storage[storageProblem],
  };
}
