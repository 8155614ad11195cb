/** The dictionaries of the word games. Each is downloaded when it is first needed, then kept in a cache. */
import englishUrl from "../generated/words-en.zip?url";
import frenchUrl from "../generated/words-fr.zip?url";
import { BASE } from "./base-path";
import { wordsCache } from "./storage-names";

export const DICTIONARIES = { fr: frenchUrl, en: englishUrl };

/** The language of the words in a match, which is its `language` option. */
export type DictionaryLanguage = keyof typeof DICTIONARIES;

export const isDictionaryLanguage = (code: unknown): code is DictionaryLanguage =>
  typeof code === "string" && Object.hasOwn(DICTIONARIES, code);

/**
 * The dictionary that a new match starts with, that lessons use, and that is kept for offline play:
 * the one in the language of the interface if there is one, and otherwise the English one.
 */
export function defaultDictionary(interfaceLanguage: string): DictionaryLanguage {
  return isDictionaryLanguage(interfaceLanguage) ? interfaceLanguage : "en";
}

export const openWordsCache = async () => caches.open(wordsCache(BASE));

export async function fetchDictionary(
  url: string,
  download = (from: string) => fetch(from),
): Promise<Response> {
  // A plain-HTTP address has no cache, and a full or blocked one must not stop a match.
  const cache = await openWordsCache().catch(() => undefined);
  const cached = await cache?.match(url, { ignoreVary: true });
  if (cached) return cached;
  const response = await download(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  await cache?.put(url, response.clone()).catch(() => undefined);
  return response;
}

/** Whether this file of words, or of meanings, is on the device. */
export async function isKept(url: string): Promise<boolean> {
  const cache = await openWordsCache().catch(() => undefined);
  return (await cache?.match(url, { ignoreVary: true })) !== undefined;
}

/** Downloads a dictionary unless it is cached already. False if it is still not on the device afterwards. */
export async function cacheDictionary(language: DictionaryLanguage): Promise<boolean> {
  try {
    await fetchDictionary(DICTIONARIES[language]);
    return await isKept(DICTIONARIES[language]);
  } catch {
    return false;
  }
}
