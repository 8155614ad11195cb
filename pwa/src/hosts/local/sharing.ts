/** Sends a save to the server. The code that talks to the server is loaded only then. */
import { deviceStorage } from "../../lib/storage";
import { displayNames } from "../../ui/display-names";
import { botLevelsOf } from "./bots";
import { type Continuation, helpingHandOf, type Save } from "./save-format";

/** Returns a link at which anyone can review the finished match. */
export async function uploadForReplay({ match, players }: Save): Promise<string> {
  const { uploadFinishedMatch } = await import("../online/upload");
  // This names the device's player if there is none yet. After a rematch the first person may be a visitor.
  const firstPerson = displayNames(players)[players.findIndex(({ bot }) => !bot)] ?? "";
  const name = deviceStorage.get<string>("name/0", "") || firstPerson;
  return uploadFinishedMatch(name, match.record);
}

/**
 * Creates an online match that goes on from the save. This device keeps `ownSeat`, and the other people's
 * seats are left open. `name` is used only if the device has no player yet.
 */
export async function uploadToContinue(save: Save, ownSeat: number, name: string): Promise<Continuation> {
  const { uploadUnfinishedMatch } = await import("../online/upload");
  const seats = botLevelsOf(save).map((level, seat) => (seat === ownSeat ? "me" : level));
  const { hintsSeat } = helpingHandOf(save);
  // Whoever had the hints may have left their seat to a bot.
  const hasHints = hintsSeat !== null && [null, "me"].includes(seats[hintsSeat] ?? null);
  const { id, watchKey } = await uploadUnfinishedMatch(
    name,
    save.match.record,
    seats,
    hasHints ? hintsSeat : null,
  );
  return { continuedAs: id, continuedWatchKey: watchKey ?? undefined };
}
