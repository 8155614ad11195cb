/** The seeks that this device knows of, each under a key of its own so that tabs do not overwrite each other. */
import { deviceStorage } from "../../../lib/storage";
import type { SeekNote } from "./seek";

/** Under `online/`, it is erased with the rest of its player's data. */
const PREFIX = "online/seek/";

export const storedNote = (id: string) => deviceStorage.get<SeekNote | null>(PREFIX + id, null);

export const storeNote = (id: string, note: SeekNote) => deviceStorage.set(PREFIX + id, note);

export const removeNote = (id: string) => deviceStorage.remove(PREFIX + id);

export const notedIds = () =>
  deviceStorage.keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
