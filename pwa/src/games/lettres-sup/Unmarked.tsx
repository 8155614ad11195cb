import type { ComponentChildren } from "preact";
import type { View } from "../../generated/views/lettres-sup";
import { isBlot } from "./Blot";
import { say } from "./sentences";
import { Handwritten, type Row, rowsOf, SideBySide } from "./SideBySide";

export interface UnmarkedProps {
  view: View;
  names: readonly string[];
  /** What goes under the sheets. */
  children?: ComponentChildren;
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
    <p class="school-word">
      <Handwritten text={wordAt(row, author) ?? ""} />
    </p>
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
