/** Tapping a played word for its meaning. Outside a `MeaningsScope`, as in a lesson, a word is only text. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { DictionaryLanguage } from "../../lib/dictionaries";
import { MeaningsDialog, type Question } from "./MeaningsDialog";
import { say } from "./sentences";
import "./meanings.css";

const Ask = createContext<((question: Question) => void) | undefined>(undefined);

/** The function that shows the meanings of words, if this screen has one. */
export const useMeanings = () => useContext(Ask);

/** It holds the dialog, which so stays open while the match goes on and the word leaves the board. */
export function MeaningsScope({ children }: { children: ComponentChildren }) {
  const [question, setQuestion] = useState<Question>();
  return (
    <Ask value={setQuestion}>
      {children}
      {question && <MeaningsDialog {...question} onClose={() => setQuestion(undefined)} />}
    </Ask>
  );
}

/** Not a <button>, which could not run on from one line of a sentence to the next. */
export function TappableWord({ children, ...question }: Question & { children: ComponentChildren }) {
  const ask = useMeanings();
  // The core writes dots for what this reader may not see.
  const isHidden = question.words.some(({ text }) => !text || text.includes("•"));
  if (!ask || isHidden) return <>{children}</>;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    ask?.(question);
  }

  return (
    <span
      class="tappable-word"
      role="button"
      tabIndex={0}
      title={say.title}
      aria-haspopup="dialog"
      onClick={() => ask(question)}
      onKeyDown={onKeyDown}
    >
      {children}
    </span>
  );
}

/** A sentence in which the words just played, written as "POT + OS", can be tapped. */
export function withTappableWords(sentence: string, language: DictionaryLanguage, words: readonly string[]) {
  const written = words.join(" + ");
  const start = sentence.lastIndexOf(written);
  if (start < 0) return sentence;
  return [
    sentence.slice(0, start),
    <TappableWord language={language} words={words.map((text) => ({ text }))}>
      <span translate={false}>{written}</span>
    </TappableWord>,
    sentence.slice(start + written.length),
  ];
}
