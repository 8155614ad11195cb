/** Fetching a dictionary or its meanings at the player's request. A download goes on while another screen is shown. */
import { openWordsCache } from "../../lib/dictionaries";
import { Observable } from "../../lib/observable";

export interface WordFile {
  url: string;
  bytes: number;
}

export type Download =
  | { status: "running"; share: number; cancel: () => void }
  | { status: "failed"; cause: "network" | "storage" };

/** By address. One that has succeeded, or was cancelled, is left out. */
export const downloads = new Observable<Partial<Record<string, Download>>>({});

function note(file: WordFile, download?: Download): void {
  downloads.value = { ...downloads.value, [file.url]: download };
}

async function fetchWhole(file: WordFile, signal: AbortSignal, onShare: (share: number) => void) {
  const response = await fetch(file.url, { signal });
  if (!response.ok || !response.body) throw new Error(`The dictionary answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    onShare(bytes / file.bytes);
  }
  // A hotel's sign-in page must not pass for a dictionary.
  if (bytes !== file.bytes) throw new Error(`The dictionary came with ${bytes} bytes`);
  return new Blob(chunks);
}

export async function download(file: WordFile): Promise<void> {
  if (downloads.value[file.url]?.status === "running") return;
  const controller = new AbortController();
  const noteShare = (share: number) =>
    note(file, { status: "running", share, cancel: () => controller.abort() });
  noteShare(0);
  let archive: Blob;
  try {
    archive = await fetchWhole(file, controller.signal, noteShare);
  } catch {
    note(file, controller.signal.aborted ? undefined : { status: "failed", cause: "network" });
    return;
  }
  try {
    await (await openWordsCache()).put(file.url, new Response(archive));
    note(file);
  } catch {
    note(file, { status: "failed", cause: "storage" });
  }
}
