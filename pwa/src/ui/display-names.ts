import type { Player } from "../contracts/host";
import { say } from "../lib/sentences";

/** "Ada 2", but "Player 1 (2)": two numbers side by side would read as one. */
export const numbered = (name: string, number: number, space = " ") =>
  `${name}${space}${/\d$/.test(name) ? `(${number})` : number}`;

/** A bot account is never passed off as a person. The word comes first, since a long name is cut at its end. */
export function markedName({ name, isProgram }: { name?: string | null; isProgram?: boolean }): string {
  if (!name || !isProgram || /^(ro)?bot( |$)/i.test(name)) return name ?? "";
  return say.botNamed(name);
}

/** What each seat is called on screen. Players of the same name are numbered. */
export function displayNames(players: readonly Player[]): string[] {
  // Someone alone among bots keeps their number whoever starts.
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  const names = players.map((player, seat) => {
    const { bot, isOpen, hasLeft } = player;
    const name = markedName(player);
    if (isOpen) return name || say.openSeat;
    if (bot && !hasLeft) return say.bots[bot];
    return name || say.player(isAlone ? 1 : seat + 1);
  });
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) || players[seat]?.isOpen
      ? name
      : numbered(name, seat + 1),
  );
}
