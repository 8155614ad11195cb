/** The progress of this device's player. */
import { decodeProgress, encodeProgress, PROGRESS_VERSION } from "./format";
import { MergedStorage } from "./merged-storage";
import { mergeProgress, NO_PROGRESS, type Progress } from "./progress";

export const progressStorage = new MergedStorage<Progress>({
  name: `progress-${PROGRESS_VERSION}`,
  empty: NO_PROGRESS,
  merge: mergeProgress,
  encode: encodeProgress,
  decode: decodeProgress,
});

/** Read it, or watch it. Only `addProgress` changes it. */
export const progress = progressStorage.current;

/** The browser has refused to store the latest progress, which lasts until the page closes. */
export const isProgressUnstored = progressStorage.isUnstored;

export const addProgress = (addition: Partial<Progress>) =>
  progressStorage.add({ ...NO_PROGRESS, ...addition });
