/** Saves to and from record files, which is what `ardoise verify` and the service read. */
import type { Player } from "../../contracts/host";
import { type Refusal, RefusalError, refusalOf } from "../../contracts/refusal";
import { download } from "../../lib/download";
import { callCore, LATER_VERSION_CODES } from "./core";
import { decodeText } from "./decode-text";
import { playersNamed, recordWithQuotedNames } from "./record-names";
import { pathOf, type Save } from "./save-format";
import { readableSaves } from "./saves";
import { say } from "./sentences";
import { createSave } from "./start";

/** No more of a file is read. In any encoding this is over the core's limit, so the core refuses it. */
export const MAX_FILE_BYTES = 9 * 1024 * 1024;

/** The parts of a record that are read here. */
interface RecordJson {
  terms: { game: string; options: Record<string, unknown> };
  players: string[];
  log: { elapsed: number }[];
}

/** What a file of saves knows of a match besides its record. */
export interface SaveDetails {
  savedAt: number;
  /** By seat. A finished record does not say who was a bot. */
  bots: readonly Player["bot"][];
  /** The seat that alone has hints, if there is one. */
  hintsSeat?: number;
}

/** The option that names the file's dictionary, if any. The core says what is wrong with a bad file. */
function dictionaryOptionIn(text: string): Record<string, unknown> {
  try {
    const { language } = (JSON.parse(text) as RecordJson).terms.options;
    return { language };
  } catch {
    return {};
  }
}

/** The core's own sentences about a record are for programmers: they name fields, codes and columns. */
function messageForPlayer({ code, detail, facts }: Refusal, text: string): string {
  if (code === "CORE_FAILED") return detail;
  if (code === "RECORD_TOO_LARGE") return say.file.tooLarge;
  if (code === "NOT_A_RECORD" || !text.includes("ardoise-record")) return say.file.foreign;
  if (code === "NOT_JSON") return say.file.cutShort;
  if (LATER_VERSION_CODES.includes(code)) return detail;
  if (typeof facts.entry === "number" && facts.entry > 0) return say.file.badMove(facts.entry);
  return say.file.altered;
}

async function replayFile(file: Blob): Promise<Save["match"]> {
  const text = decodeText(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
  try {
    return await callCore({ type: "resume", record: text, elapsed: 0 }, dictionaryOptionIn(text));
  } catch (failure) {
    const refusal = refusalOf(failure);
    throw RefusalError.of(refusal.code, messageForPlayer(refusal, text));
  }
}

/** The saves of one match, at any move. The hash of its seed identifies it. */
async function savesOfMatch(game: string, commitment: string): Promise<Save[]> {
  const saves = (await readableSaves()) ?? [];
  return saves.filter((save) => save.game === game && save.match.spectator.commitment === commitment);
}

const isSameJson = (one: string, other: string) =>
  JSON.stringify(JSON.parse(one)) === JSON.stringify(JSON.parse(other));

/** Returns the path of the save. A file that the core cannot replay is thrown as a `RefusalError`. */
export async function importSave(file: Blob, details?: SaveDetails): Promise<string> {
  const match = await replayFile(file);
  const { terms, players, log } = JSON.parse(match.record) as RecordJson;

  const copies = await savesOfMatch(terms.game, match.spectator.commitment);
  const identical = copies.find((save) => isSameJson(recordWithQuotedNames(save), match.record));
  if (identical) return pathOf(identical);

  const names = match.seats.map((_, seat) => players[seat] ?? "");
  const isOver = match.spectator.reason !== null;
  const seated = playersNamed(names, isOver).map((named, seat) => {
    const bot = isOver && details?.bots[seat];
    if (bot) return { name: "", bot };
    return seat === details?.hintsSeat ? { ...named, hasHintsAlone: true } : named;
  });
  const copyNumbers = copies.map(({ copy = 1 }) => copy);
  const save = await createSave({
    game: terms.game,
    options: terms.options,
    players: seated,
    savedAt: details?.savedAt ?? Date.now(),
    elapsed: log.at(-1)?.elapsed ?? 0,
    match,
    copy: copies.length > 0 ? Math.max(...copyNumbers) + 1 : undefined,
  });
  return pathOf(save);
}

export function exportSave(save: Save): void {
  download(`ardoise-${save.game}-${save.match.spectator.commitment}.json`, recordWithQuotedNames(save));
}
