import { deviceStorage } from "../../lib/storage";
import { isProgressUnstored } from "../progress/store";
import { readableSaves } from "./saves";

const COUNTED_KEY = "earlier-saves-counted";

/**
 * Adds to the progress the saves that were made before the app kept any. It does so once: saves belong to the
 * device, and must not earn their stamps again for its next player.
 */
export async function countEarlierSaves(): Promise<void> {
  if (deviceStorage.get<boolean>(COUNTED_KEY, false)) return;
  // Revision 0 has had no move on this device: it is new, or came from a file.
  const saves = (await readableSaves())?.filter(({ revision }) => revision > 0);
  if (!saves) return;
  if (saves.length > 0) {
    // The first screen of a new device does without this code.
    const counting = await import("./save-progress").catch(() => undefined);
    if (!counting) return;
    saves.forEach(counting.countEarlierSave);
  }
  if (!isProgressUnstored.value) deviceStorage.set(COUNTED_KEY, true);
}
