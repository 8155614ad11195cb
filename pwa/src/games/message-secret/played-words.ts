import type { DictionaryLanguage } from "../../lib/dictionaries";
import type { PlayedWord } from "../../lib/meanings";

const ELISION = /^(?:[CDJLMNSTY]|(?:JUS|LORS|PUIS|QUOI)?QU)'/;
const IRREGULAR_NEGATIVES: Partial<Record<string, string>> = { "CAN'T": "CAN", "WON'T": "WILL" };

/** What to look up for a word of a message, given in capitals: ECOLE for L'ECOLE, and WE for WE'LL. */
export function playedWordOf(language: DictionaryLanguage, written: string): PlayedWord {
  const text =
    language === "fr"
      ? written.replace(ELISION, "")
      : (IRREGULAR_NEGATIVES[written] ?? written.replace(/(N'T|'(S|D|M|LL|RE|VE)?)$/, ""));
  // A compound that has no meaning of its own, such as VIENS-TU, takes that of its first part.
  return { text, lemma: text.split("-")[0] };
}
