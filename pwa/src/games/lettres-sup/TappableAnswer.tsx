import type { ComponentChildren } from "preact";
import type { LettresSupAnswer as Answer, View } from "../../generated/views/lettres-sup";
import { TappableWord } from "../../ui/meanings/Meanings";

interface TappableAnswerProps {
  answer: Answer;
  category: string;
  language: View["language"];
  children: ComponentChildren;
}

/** An answer can be tapped for its meaning. Only a right one takes its category's sense. */
export function TappableAnswer({
  answer: { text, mark, lemma },
  category,
  language,
  children,
}: TappableAnswerProps) {
  return (
    <TappableWord
      language={language}
      words={[mark === "right" ? { text, lemma, category } : { text, lemma }]}
    >
      {children}
    </TappableWord>
  );
}
