/** What the core's worker downloads on a first visit, and how much of it has come. */
import { BASE } from "../../lib/base-path";
import { downloadLock } from "../../lib/storage-names";

/** Bytes are counted once unpacked, since a page never sees the compressed ones. */
interface Count {
  received: number;
  total: number;
}

export class CountedDownloads {
  readonly #counts = new Map<string, Count>();

  get isRunning(): boolean {
    return [...this.#counts.values()].some(({ received, total }) => received < total);
  }

  /** From 0 to 1, over all the downloads since `forget`. */
  get share(): number {
    const sum = (part: keyof Count) => [...this.#counts.values()].reduce((all, each) => all + each[part], 0);
    return sum("received") / sum("total");
  }

  forget(): void {
    this.#counts.clear();
  }

  /** Resolves once the whole file is here, with its response still unread. */
  fetch(url: string, bytes: number): Promise<Response> {
    const count = { received: 0, total: bytes };
    this.#counts.set(url, count);
    const whole = fetchWhole(url, count);
    // Somebody is waiting for this file, so the service worker holds back its own. Plain HTTP has no locks.
    if ("locks" in navigator) {
      const lock = navigator.locks.request(downloadLock(BASE), { mode: "shared" }, () => whole);
      lock.catch(() => undefined);
    }
    return whole;
  }
}

async function fetchWhole(url: string, count: Count): Promise<Response> {
  const response = await fetch(url);
  const reader = response.clone().body?.getReader();
  if (!response.ok || !reader) throw new Error(`${url} answered ${response.status}`);
  for (let read = await reader.read(); !read.done; read = await reader.read())
    count.received += read.value.length;
  // A hotel's sign-in page must not pass for the file.
  if (count.received !== count.total) throw new Error(`${url} came with ${count.received} bytes`);
  return response;
}
