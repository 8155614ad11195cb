import type { Player } from "../../contracts/host";
import { randomHex } from "../../lib/random";
import { askToPersist } from "../../lib/storage";
import { displayNames } from "../../ui/display-names";
import { callCore, CORE_BUILD } from "./core";
import { countEarlierSaves } from "./earlier-saves";
import { isFinished, type Save, SAVE_VERSION } from "./save-format";
import { deleteSave, readableSaves, writeSave } from "./saves";

const FINISHED_SAVES_KEPT = 20;

/** Stores a match that the device does not have yet, under a new id. */
export function createSave(
  contents: Pick<Save, "game" | "options" | "players" | "elapsed" | "match" | "copy"> & { savedAt?: number },
): Promise<Save> {
  const id = randomHex(8);
  return writeSave({
    version: SAVE_VERSION,
    id,
    revision: 0,
    savedAt: Date.now(),
    core: CORE_BUILD,
    ...contents,
  });
}

async function deleteOldFinishedSaves(): Promise<void> {
  await countEarlierSaves();
  const finished = ((await readableSaves()) ?? []).filter(isFinished);
  await Promise.all(finished.slice(FINISHED_SAVES_KEPT).map(({ id }) => deleteSave(id)));
}

/** Starts a match on this device, under the newest rules of its game, and returns its path. Once aborted, it saves nothing. */
export async function startLocalMatch(
  game: string,
  options: Record<string, unknown>,
  players: Player[],
  signal?: AbortSignal,
): Promise<string> {
  // The dice and every choice of a bot follow from this seed.
  const seed = randomHex(32);
  const match = await callCore(
    { type: "start", game, options, players: displayNames(players), seed },
    options,
  );
  signal?.throwIfAborted();
  // The core's terms leave out a newer option that is at its default, and so does the save.
  const { terms } = JSON.parse(match.record) as { terms: Pick<Save, "options"> };
  const { id } = await createSave({ game, options: terms.options, players, elapsed: 0, match });
  void deleteOldFinishedSaves().then(askToPersist);
  return `/local/${id}`;
}
