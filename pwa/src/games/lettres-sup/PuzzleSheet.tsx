import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { LettresSupMarking as Marking, View } from "../../generated/views/lettres-sup";
import { ActionBar } from "../../ui/board/BoardLayout";
import { CapitalLetter } from "../../ui/board/CapitalLetter";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Category } from "./Category";
import { say } from "./sentences";
import { TappableAnswer } from "./TappableAnswer";
import { usePuzzleWords } from "./use-puzzle-words";
import { useRoomForKeyboard } from "./use-room-for-keyboard";
import "./puzzle-sheet.css";

/** A puzzle has one cell in each class, and does not show the classes. */
const cellsOf = ({ ladder }: View) =>
  ladder.map(({ name, categories }) => ({ place: `${name} 1`, category: categories[0] ?? "" }));

function Mark({ isRight }: { isRight: boolean }) {
  return (
    <span class={isRight ? "school-tick" : "fault"}>
      <Icon name={isRight ? "check" : "close"} />
    </span>
  );
}

/** The first sheet has the player's words, and the second a word for each cell left empty. */
function Marked({ view, marking: { letter, sheets } }: { view: View; marking: Marking }) {
  const answerAt = (sheet: number, place: string) =>
    sheets[sheet]?.answers.find((answer) => answer.place === place);
  return (
    <div class="school">
      <div class="school-sheet school-puzzle slate" role="group" aria-label={say.sheets(letter)} tabIndex={0}>
        {cellsOf(view).map(({ place, category }) => {
          const written = answerAt(0, place)?.text;
          const shown = answerAt(written ? 0 : 1, place);
          return (
            <p key={place} class={written ? "is-right" : "is-missed"}>
              <Category name={category} />
              <span>
                {!written && <small>{say.forExample} </small>}
                {shown && (
                  <TappableAnswer answer={shown} category={category} language={view.language}>
                    <bdi translate={false}>{shown.text}</bdi>
                  </TappableAnswer>
                )}
              </span>
              {written && <Mark isRight />}
            </p>
          );
        })}
      </div>
    </div>
  );
}

function Filling(props: BoardProps<View>) {
  const { view, sight, play } = props;
  const { cellAt, type, send } = usePuzzleWords(props);
  const { sheet, covered } = useRoomForKeyboard();
  const [isStopping, setStopping] = useState(false);
  const letter = view.wheel.letter ?? "";
  const isOpen = sight.legalMoves.includes("stop");

  useLayoutEffect(() => {
    sheet.current?.querySelector<HTMLElement>("label:not(.is-right) input:not([readonly])")?.focus();
  }, [sheet]);

  /** Enter sends the word, and goes round to the next cell that still needs one. */
  function sendOnEnter(event: KeyboardEvent, place: string, index: number) {
    if (event.key !== "Enter" || event.isComposing) return;
    void send(place);
    const labels = Array.from(sheet.current?.querySelectorAll("label") ?? []);
    const next = [...labels.slice(index + 1), ...labels.slice(0, index)].find(
      (label) => !label.classList.contains("is-right"),
    );
    next?.querySelector("input")?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="school" style={{ "--covered": `${covered}px` }}>
      <div
        ref={sheet}
        class="school-sheet school-puzzle wiped-clean slate"
        role="group"
        aria-label={say.sheet}
      >
        {cellsOf(view).map(({ place, category }, index) => {
          const { text, isRight, isWrong } = cellAt(place);
          return (
            <label key={place} class={isRight ? "is-right" : ""}>
              <Category name={category} />
              {isRight && <span class="unseen">, {say.marks.right}</span>}
              <input
                data-place={place}
                translate={false}
                value={text}
                placeholder={`${letter}…`}
                lang={view.language}
                maxLength={view.draft?.longestWord}
                readOnly={!isOpen}
                aria-invalid={isWrong}
                enterKeyHint="next"
                autocomplete="off"
                autocapitalize="off"
                autoCorrect="off"
                spellcheck={false}
                onInput={(event) => type(place, event.currentTarget.value)}
                onKeyDown={(event) => sendOnEnter(event, place, index)}
                onBlur={() => isOpen && void send(place)}
              />
              {(isRight || isWrong) && <Mark isRight={isRight} />}
            </label>
          );
        })}
      </div>
      {isOpen && (
        <div class="school-controls">
          <ActionBar>
            <b class="school-letter" role="img" aria-label={say.letter(letter)}>
              <CapitalLetter letter={letter} />
            </b>
            <Button onClick={() => setStopping(true)}>{say.stop}</Button>
          </ActionBar>
        </div>
      )}
      {isStopping && (
        <ConfirmDialog
          title={say.stopQuestion}
          confirmLabel={say.stop}
          onConfirm={() => play("stop")}
          onClose={() => setStopping(false)}
        />
      )}
    </div>
  );
}

/** The board of a puzzle: one sheet, on which each word is marked as soon as it is written. */
export function PuzzleSheet(props: BoardProps<View>) {
  const { view } = props;
  return view.marking ? <Marked view={view} marking={view.marking} /> : <Filling {...props} />;
}
