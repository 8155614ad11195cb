/** One file with the player's progress and every save, to keep or to take to another device. */
import { RefusalError, refusalOf } from "../../contracts/refusal";
import { download } from "../../lib/download";
import {
  DamagedProgress,
  decodeProgress,
  encodeProgress,
  LaterProgress,
  listAt,
  objectAt,
} from "../progress/format";
import { LEVELS, localDay, type Progress } from "../progress/progress";
import { addProgress, progressStorage } from "../progress/store";
import { decodeText } from "./decode-text";
import { helpingHandOf, type Save } from "./save-format";
import { countEarlierSaves } from "./earlier-saves";
import { importSave, MAX_FILE_BYTES, type SaveDetails } from "./record-files";
import { recordWithQuotedNames } from "./record-names";
import { readableSaves } from "./saves";
import { say } from "./sentences";

const FORMAT = "ardoise-saves";
const VERSION = 1;
/** The year 9999. */
const LAST_MOMENT = 253_402_300_799_000;

interface MatchInFile extends SaveDetails {
  /** The text of a record file. */
  record: string;
}

export type ImportedFile =
  | { path: string }
  | {
      matchCount: number;
      /** For each match that could not be read, why. */
      failures: string[];
    };

export function savesFileText(saves: readonly Save[]): string {
  // A save that went online is locked, because it holds the other players' secrets.
  const matches = saves
    .filter(({ continuedAs }) => !continuedAs)
    .map((save) => ({
      savedAt: save.savedAt,
      bots: save.players.map(({ bot }) => bot),
      hintsSeat: helpingHandOf(save).hintsSeat ?? undefined,
      record: recordWithQuotedNames(save),
    }));
  const progress = encodeProgress(progressStorage.read());
  return JSON.stringify({ format: FORMAT, formatVersion: VERSION, progress, matches });
}

/** If the saves cannot be read, it downloads the progress all the same, and then throws a `RefusalError`. */
export async function exportEverything(): Promise<void> {
  await countEarlierSaves();
  const saves = await readableSaves();
  download(`${FORMAT}-${localDay(Date.now())}.json`, savesFileText(saves ?? []));
  if (!saves) throw RefusalError.of("SAVE_UNREADABLE", say.savesFile.unreadable);
}

function decodeMatch(value: unknown, index: number): MatchInFile {
  const field = `matches.${index}`;
  const { savedAt, bots, hintsSeat, record } = objectAt(value, field);
  const levels = listAt(bots, field).map((bot) => LEVELS.find((level) => level === bot) ?? null);
  const isMoment = typeof savedAt === "number" && savedAt >= 0 && savedAt <= LAST_MOMENT;
  if (!isMoment || typeof record !== "string") throw new DamagedProgress(field);
  return { savedAt, bots: levels, hintsSeat: typeof hintsSeat === "number" ? hintsSeat : undefined, record };
}

function decodeFile(text: string): { progress: Progress; matches: MatchInFile[] } {
  try {
    const { formatVersion, progress, matches } = objectAt(JSON.parse(text), "file");
    if (typeof formatVersion !== "number") throw new DamagedProgress("formatVersion");
    if (formatVersion > VERSION) throw new LaterProgress();
    return { progress: decodeProgress(progress), matches: listAt(matches, "matches").map(decodeMatch) };
  } catch (failure) {
    if (failure instanceof LaterProgress) throw RefusalError.of("LATER_SAVE", say.savesFile.laterVersion);
    if (failure instanceof DamagedProgress)
      throw RefusalError.of("BAD_FILE", say.savesFile.altered(failure.field));
    throw RefusalError.of("NOT_JSON", say.savesFile.cutShort);
  }
}

/** It only adds, so a file may be opened twice. One match that cannot be replayed does not keep out the others. */
async function importEverything(text: string): Promise<ImportedFile> {
  const { progress, matches } = decodeFile(text);
  addProgress(progress);
  const failures: string[] = [];
  for (const { record, ...details } of matches) {
    await importSave(new Blob([record]), details).catch((failure: unknown) => {
      failures.push(refusalOf(failure).detail);
    });
  }
  return { matchCount: matches.length - failures.length, failures };
}

/** Takes a file of saves, or the record of one match. A bad file is thrown as a `RefusalError`. */
export async function importFile(file: Blob): Promise<ImportedFile> {
  const text = decodeText(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
  // In a record, a player who was named so would have their quotes escaped.
  if (!new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) return { path: await importSave(file) };
  if (file.size > MAX_FILE_BYTES) throw RefusalError.of("FILE_TOO_LARGE", say.savesFile.tooLarge);
  return importEverything(text);
}
