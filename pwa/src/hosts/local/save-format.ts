import { headStartIn, type HelpingHand } from "../../contracts/helping-hand";
import type { Player } from "../../contracts/host";
import type { SavedTagged } from "../../generated/device";

export const SAVE_VERSION = 1;

type AddedAfterFirstRelease = "undoers" | "moveCount";

/** A match on this device, as IndexedDB holds it. Its field names must not change. */
export interface Save {
  /** Of this format. A save of a later version is left untouched. */
  version: number;
  id: string;
  /** Rises with each write, so that two tabs cannot both play a turn. */
  revision: number;
  /** Milliseconds since 1970. */
  savedAt: number;
  game: string;
  options: Record<string, unknown>;
  players: Player[];
  /** The match's clock at the last move. */
  elapsed: number;
  /** The build of the core that wrote `match`. */
  core: string;
  /**
   * The core's last reply. Its `record` is the truth, and names the version of the rules. The rest follows
   * from the record, and lets a board show before Pyodide has started.
   */
  match: Omit<SavedTagged, AddedAfterFirstRelease> & Partial<Pick<SavedTagged, AddedAfterFirstRelease>>;
  /** The id of the online match that took this one over. The save then cannot be opened. */
  continuedAs?: string;
  /** That match's key for spectators. With it the device can ask about the match, whoever its player is. */
  continuedWatchKey?: string;
  /** 2 or more, for an imported file of a match that the device already has at another move. */
  copy?: number;
}

/** The fields that lock a save whose match has gone online. */
export type Continuation = Pick<Save, "continuedAs" | "continuedWatchKey">;

export const isFinished = (save: Save) => save.match.spectator.reason !== null;

export function helpingHandOf({ options, players }: Save): HelpingHand {
  const hintsSeat = players.findIndex(({ hasHintsAlone }) => hasHintsAlone);
  return { headStart: headStartIn(options), hintsSeat: hintsSeat < 0 ? null : hintsSeat };
}

/** A finished match opens as its review. */
export const pathOf = (save: Save) => `/${isFinished(save) ? "review" : "local"}/${save.id}`;

/** How many moves have been made and not taken back. Null if only the core could tell. */
export function moveCountOf({ match }: Save): number | null {
  if (match.moveCount !== undefined) return match.moveCount;
  // A save of the first release has no count until it is opened.
  const { log } = JSON.parse(match.record) as { log: { cause?: string }[] };
  return log.some(({ cause }) => cause === "takeback") ? null : log.length;
}
