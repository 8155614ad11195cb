/** Fetching a dictionary at the player's request. A download goes on while another screen is shown. */
import { DICTIONARY_BYTES } from "../../generated/dictionary-sizes";
import { DICTIONARIES, type DictionaryLanguage, openWordsCache } from "../../lib/dictionaries";
import { Observable } from "../../lib/observable";

export type Download =
  | { status: "running"; share: number; cancel: () => void }
  | { status: "failed"; cause: "network" | "storage" };

/** One that has succeeded, or was cancelled, is left out. */
export const downloads = new Observable<Partial<Record<DictionaryLanguage, Download>>>({});

function note(language: DictionaryLanguage, download?: Download): void {
  downloads.value = { ...downloads.value, [language]: download };
}

async function fetchWhole(
  language: DictionaryLanguage,
  signal: AbortSignal,
  onShare: (share: number) => void,
) {
  const response = await fetch(DICTIONARIES[language], { signal });
  if (!response.ok || !response.body) throw new Error(`The dictionary answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    onShare(bytes / DICTIONARY_BYTES[language]);
  }
  // A hotel's sign-in page must not pass for a dictionary.
  if (bytes !== DICTIONARY_BYTES[language]) throw new Error(`The dictionary came with ${bytes} bytes`);
  return new Blob(chunks, { type: "application/zip" });
}

export async function download(language: DictionaryLanguage): Promise<void> {
  if (downloads.value[language]?.status === "running") return;
  const controller = new AbortController();
  const noteShare = (share: number) =>
    note(language, { status: "running", share, cancel: () => controller.abort() });
  noteShare(0);
  let archive: Blob;
  try {
    archive = await fetchWhole(language, controller.signal, noteShare);
  } catch {
    note(language, controller.signal.aborted ? undefined : { status: "failed", cause: "network" });
    return;
  }
  try {
    await (await openWordsCache()).put(DICTIONARIES[language], new Response(archive));
    note(language);
  } catch {
    note(language, { status: "failed", cause: "storage" });
  }
}
