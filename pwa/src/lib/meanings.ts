/**
 * The one-line meanings of words. A language's file is a row of gzipped shards: a look-up asks for the bytes of
 * one, unless the player has downloaded the whole file.
 */
import { SHARD_OFFSETS } from "../generated/meaning-offsets";
import englishUrl from "../generated/meanings-en.bin?url";
import frenchUrl from "../generated/meanings-fr.bin?url";
import type { DictionaryLanguage } from "./dictionaries";

export const MEANINGS = {
  fr: { url: frenchUrl, bytes: SHARD_OFFSETS.fr.at(-1) ?? 0 },
  en: { url: englishUrl, bytes: SHARD_OFFSETS.en.at(-1) ?? 0 },
};

export interface PlayedWord {
  text: string;
  /** For a right answer: its category, which chooses the sense. */
  category?: string;
  /** For a right answer: the dictionary's word for it, such as CHAT for "un chat noir". */
  lemma?: string;
}

export interface Meaning {
  headword: string;
  line: string;
  /** Written for Ardoise, and not taken from the language's source. */
  isOurs: boolean;
}

type Row = [keys: string, headword: string, line: string, isOurs: number];

/** A name never takes the sense of the common word that is spelt like it: Nice is not "pleasant". */
const NAMES = ["first-name", "country", "city"];
/** These have no senses of their own. */
const WIDER_CATEGORIES: Partial<Record<string, string>> = {
  capital: "city",
  mammal: "animal",
};
const PATIENCE_MS = 20_000;

const shards = new Map<string, Promise<Row[]>>();

export const lettersOf = (text: string) =>
  text
    .normalize("NFD")
    .toUpperCase()
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE")
    .replace(/[^A-Z0-9]/g, "");

async function fetchShard(language: DictionaryLanguage, number: number): Promise<Row[]> {
  const { url } = MEANINGS[language];
  const [start = 0, end = 0] = SHARD_OFFSETS[language].slice(number);
  // A plain-HTTP address has no cache.
  const readKept = async () => caches.match(url, { ignoreVary: true });
  const response =
    (await readKept().catch(() => undefined)) ??
    (await fetch(url, {
      headers: { Range: `bytes=${start}-${end - 1}` },
      signal: AbortSignal.timeout(PATIENCE_MS),
    }));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // The cache, and a host that knows no ranges, give the whole file.
  const body = await response.blob();
  const packed = response.status === 206 ? body : body.slice(start, end);
  return (await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json()) as Row[];
}

function shardOf(language: DictionaryLanguage, letters: string): Promise<Row[]> {
  const number = parseInt(letters.slice(0, 4), 36) % (SHARD_OFFSETS[language].length - 1);
  const name = `${language}/${number}`;
  const shard = shards.get(name) ?? fetchShard(language, number);
  shards.set(name, shard);
  shard.catch(() => shards.delete(name));
  return shard;
}

/** Null if the word has none. It throws if the meanings cannot be reached. */
export async function meaningOf(language: DictionaryLanguage, word: PlayedWord): Promise<Meaning | null> {
  const { text, lemma = "" } = word;
  const category = word.category && (WIDER_CATEGORIES[word.category] ?? word.category);
  const suffixes = category ? [`/${category}`] : [];
  if (!category || !NAMES.includes(category)) suffixes.push("");
  for (const letters of [text, lemma].map(lettersOf).filter(Boolean)) {
    const rows = await shardOf(language, letters);
    for (const suffix of suffixes) {
      const row = rows.find(([keys]) => keys.split(" ").includes(letters + suffix));
      if (row) return { headword: row[1], line: row[2], isOurs: row[3] === 1 };
    }
  }
  return null;
}
