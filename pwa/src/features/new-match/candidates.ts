import type { Mode } from "../../contracts/game";
import type { Player } from "../../contracts/host";
import { displayNames } from "../../ui/display-names";
import { say } from "../shared/helping-hand/sentences";
import type { Candidate } from "../shared/helping-hand/use-helping-hand";

/** The form's players, as the helping hand names them. A challenged opponent gets the first open seat. */
export function candidatesAmong(
  players: readonly Player[],
  mode: Mode,
  opponentName?: string,
): Candidate<string>[] {
  const names = displayNames(players.map(({ name, bot }) => ({ name: bot ? "" : name.trim(), bot })));
  const open = players.flatMap(({ bot }, index) => (mode === "apart" && index > 0 && !bot ? [index] : []));
  const guests = opponentName ? open.slice(1) : open;

  function nameAt(index: number): string {
    if (index === 0 && mode !== "together") return say.me;
    if (guests.includes(index))
      return guests.length > 1 ? say.guestNumber(guests.indexOf(index) + 1) : say.guest;
    return (open.includes(index) ? opponentName : names[index]) ?? "";
  }

  // A helping hand that was meant for a person does not pass to a bot that takes their place.
  return players.map(({ bot }, index) => ({
    id: `${index}/${bot ? "bot" : "person"}`,
    name: nameAt(index),
    isBot: Boolean(bot),
  }));
}
