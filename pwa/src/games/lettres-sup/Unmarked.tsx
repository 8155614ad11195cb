import type { ComponentChildren } from "preact";
import type { View } from "../../generated/views/lettres-sup";
import { TappableWord } from "../../ui/meanings/Meanings";
import { isBlot } from "./Blot";
import { say } from "./sentences";
import { Handwritten, type Row, rowsOf, SideBySide } from "./SideBySide";

export interface UnmarkedProps {
  view: View;
  names: readonly string[];
  /** What goes under the sheets. */
  children?: ComponentChildren;
}

interface UnmarkedWordProps {
  text: string;
  category: string;
  language: View["language"];
}

/** Until it is marked, nothing says that a word written as a first name is one. */
export function UnmarkedWord({ text, category, language }: UnmarkedWordProps) {
  return (
    <p class="school-word">
      <TappableWord language={language} words={[category === "first-name" ? { text } : { text, category }]}>
        <Handwritten text={text} />
      </TappableWord>
    </p>
  );
}

/** For a review: both sheets while they are being written. */
export function Unmarked({ view, names, children }: UnmarkedProps) {
  const letter = view.wheel.letter ?? "";
  const wordAt = ({ place }: Row, author: number) =>
    view.pupils[author]?.words?.find((word) => word.place === place)?.text;
  const rows = rowsOf(view).filter((row) =>
    view.pupils.some(({ classes }, author) => classes === row.rung || wordAt(row, author)),
  );
  const cell = (row: Row, author: number) => (
    <UnmarkedWord text={wordAt(row, author) ?? ""} category={row.category} language={view.language} />
  );
  const hasBlot = view.pupils.some(({ words }) => words?.some(({ text }) => isBlot(text)));
  return (
    <div class="school">
      <SideBySide
        label={say.letter(letter)}
        letter={letter}
        names={names}
        rows={rows}
        cell={cell}
        note={hasBlot ? say.whyBlots : undefined}
      />
      {children}
    </div>
  );
}
