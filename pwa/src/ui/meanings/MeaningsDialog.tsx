import { useEffect, useState } from "preact/hooks";
import type { DictionaryLanguage } from "../../lib/dictionaries";
import { lettersOf, type Meaning, meaningOf, type PlayedWord } from "../../lib/meanings";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { say } from "./sentences";

export interface Question {
  language: DictionaryLanguage;
  words: readonly PlayedWord[];
}

/** Both licences ask for a credit. It is plain text, so that no tap takes a child to an unfiltered page. */
const CREDITS = {
  fr: "Wiktionnaire (fr.wiktionary.org), CC BY-SA 4.0",
  en: "WordNet 3.0 © 2006 Princeton University",
};

type Found = Meaning | "first-name" | "none" | "unreachable";

async function lookUp(language: DictionaryLanguage, word: PlayedWord): Promise<Found> {
  if (word.category === "first-name") return "first-name";
  try {
    return (await meaningOf(language, word)) ?? "none";
  } catch {
    return "unreachable";
  }
}

function Entry({ language, text, found }: { language: DictionaryLanguage; text: string; found?: Found }) {
  const meaning = typeof found === "object" ? found : undefined;
  const notes = { "first-name": say.firstName, none: say.none, unreachable: say.unreachable };
  const isSameWord = meaning && lettersOf(meaning.headword) === lettersOf(text);
  return (
    <div>
      <dt translate={false} lang={language}>
        <bdi>{isSameWord ? meaning.headword : text}</bdi>
        {meaning && !isSameWord && <span class="faint"> → {meaning.headword}</span>}
      </dt>
      {meaning ? (
        <dd lang={language}>{meaning.line}</dd>
      ) : (
        <dd>{typeof found === "string" ? notes[found] : say.searching}</dd>
      )}
    </div>
  );
}

export function MeaningsDialog({ language, words, onClose }: Question & { onClose: () => void }) {
  const [found, setFound] = useState<Found[]>([]);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    void Promise.all(words.map((word) => lookUp(language, word))).then((all) => {
      if (isCurrent) setFound(all);
    });
    return () => {
      isCurrent = false;
    };
  }, [language, words, attempt]);

  return (
    <Dialog title={words.length > 1 ? say.titleOfSeveral : say.title} onClose={onClose}>
      <dl class="meanings stack" aria-live="polite">
        {words.map(({ text }, index) => (
          <Entry language={language} text={text} found={found[index]} />
        ))}
      </dl>
      {found.includes("unreachable") && (
        <>
          {isSecureContext && <p class="faint">{say.howToKeep}</p>}
          <Button onClick={() => setAttempt(attempt + 1)}>{say.retry}</Button>
        </>
      )}
      {found.some((each) => typeof each === "object" && !each.isOurs) && (
        <p class="meanings-credit faint">
          {say.shortenedFrom} <span translate={false}>{CREDITS[language]}</span>
        </p>
      )}
    </Dialog>
  );
}
