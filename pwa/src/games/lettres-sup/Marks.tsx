import { useLayoutEffect, useRef } from "preact/hooks";
import type { LettresSupMarking as Marking, View } from "../../generated/views/lettres-sup";
import { Button } from "../../ui/Button";
import { isBlot } from "./Blot";
import { describeProgress, hasHiddenWords, MarkedWord } from "./MarkedWord";
import { say } from "./sentences";
import { type Row, rowsOf, SideBySide } from "./SideBySide";

interface MarksProps {
  view: View;
  marking: Marking;
  names: readonly string[];
  seat: number | null;
  moves: readonly string[];
  play: (move: string) => unknown;
  isTextMasked?: boolean;
}

/** Both sheets side by side, with the classes that either player wrote in or stumbled on. */
export function Marks({
  view,
  marking: { letter, sheets },
  names,
  seat,
  moves,
  play,
  isTextMasked,
}: MarksProps) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.querySelector("button")?.scrollIntoView({ block: "nearest" }), []);
  const answerAt = ({ place }: Row, author: number) =>
    sheets[author]?.answers.find((answer) => answer.place === place);
  const isKept = (row: Row, author: number) =>
    answerAt(row, author) !== undefined && row.rung < (sheets[author]?.after ?? 0);
  const rows = rowsOf(view).filter((row) =>
    sheets.some(({ after }, author) => after === row.rung || answerAt(row, author)),
  );

  function cell(row: Row, author: number) {
    const answer = answerAt(row, author);
    const sheet = sheets[author];
    if (!answer) {
      const why = sheet?.hasStoppedBlank ? say.stoppedBlank : say.empty;
      return row.rung === sheet?.after && <p class="school-reason">{why}</p>;
    }
    const accept = `accept ${row.place}`;
    return (
      <>
        <MarkedWord
          answer={answer}
          category={row.category}
          language={view.language}
          isKept={isKept(row, author)}
        />
        {author !== seat && moves.includes(accept) && !isBlot(answer.text) && (
          <Button label={say.acceptWord(answer.text)} onClick={() => play(accept)}>
            {say.accept}
          </Button>
        )}
      </>
    );
  }

  return (
    <SideBySide
      scroller={scroller}
      label={say.sheets(letter)}
      letter={letter}
      names={names}
      captions={sheets.map((sheet) => describeProgress(sheet, view))}
      rows={rows}
      cell={cell}
      isKept={isKept}
      note={hasHiddenWords(sheets, isTextMasked) ? say.whyBlots : undefined}
    />
  );
}
