import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/mots-croises";
import { AppealButton, AppealVotes, mayAppeal, shownAppeal } from "../../ui/board/appeals";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { centreOf, filledCells } from "../../ui/board/cells";
import { LetterKeys } from "../../ui/board/LetterKeys";
import { SquareGrid } from "../../ui/board/SquareGrid";
import { useDraft } from "../../ui/board/use-draft";
import { useZoom } from "../../ui/board/use-zoom";
import { ZoomBar } from "../../ui/board/ZoomBar";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { useMeanings } from "../../ui/meanings/Meanings";
import { Stroke } from "../../ui/pen";
import { TranslatableText } from "../../ui/TranslatableText";
import {
  type Draft,
  draftedWord,
  EMPTY_DRAFT,
  lettersOf,
  withCursorAt,
  withLetterErased,
  withLetterTyped,
} from "./draft";
import { AuthorMark, endOf, Letter, WordHighlight } from "./marks";
import { say } from "./sentences";
import { wordsThrough } from "./words-through";
import "./mots-croises.css";

export function Board(props: BoardProps<View>) {
  const { view, sight, seat, canPlay, sending, play, refusal, invalidCells, hinted, clearRefusal } = props;
  const [storedDraft, setDraft] = useDraft("letters", () => EMPTY_DRAFT);
  const [isPassing, setPassing] = useState(false);
  const showMeanings = useMeanings();
  const played = filledCells(view.rows);
  const authors = filledCells(view.authors);
  const isSolutionShown = props.isPuzzle === true && sight.legalMoves.length === 0;
  const appeal = shownAppeal(props);
  const isOpen = seat !== null && sight.reason === null && !props.isReview && !isSolutionShown && !appeal;
  // Another player's move only ever takes away a pencilled letter whose cell it fills.
  const draft: Draft = isOpen
    ? {
        ...storedDraft,
        letters: storedDraft.letters.filter(({ cell }) => !played.has(cell)),
        cursor: storedDraft.cursor && !played.has(storedDraft.cursor) ? storedDraft.cursor : null,
      }
    : EMPTY_DRAFT;
  const askedLetters = appeal ? lettersOf(appeal.move) : [];
  const pencilledLetters = [...draft.letters, ...askedLetters];
  const draftedMove = draft.letters.map(({ cell, letter }) => `${cell}=${letter}`).join(" ");
  const isReady = canPlay && draft.letters.length === 2;
  const isDraftRefused = refusal !== null && (props.refusedMove ?? draftedMove) === draftedMove;
  const word = draftedWord(draft, played);
  const latest = view.last?.words[0];
  const zoom = useZoom(view.size, [
    latest && endOf(latest),
    latest?.start,
    askedLetters[1]?.cell,
    askedLetters[0]?.cell,
    hinted?.[1],
    hinted?.[0],
    invalidCells[0],
    draft.cursor,
  ]);

  function edit(next: Draft) {
    if (sending !== null) return;
    clearRefusal();
    setDraft(next);
  }

  async function send(move = draftedMove) {
    if (await play(move)) setDraft(EMPTY_DRAFT);
  }

  function pick(cell: string) {
    if (!played.has(cell)) edit(withCursorAt(draft, cell, played, hinted));
    // In the middle of a move, a tap on a letter is a finger that missed the cell beside it.
    else if (!draft.letters.length) explain(cell);
  }

  function explain(cell: string) {
    const words = wordsThrough(view.rows, cell).map((text) => ({ text }));
    if (words.length) showMeanings?.({ language: view.language, words });
  }

  function type(letter: string) {
    // With a keyboard, letters go to the cell that the arrows reached.
    const focused = document.querySelector<SVGElement>("[data-cell]:focus-visible")?.dataset.cell;
    const isElsewhere =
      focused &&
      !played.has(focused) &&
      focused !== draft.cursor &&
      !draft.letters.some(({ cell }) => cell === focused);
    edit(
      withLetterTyped(
        isElsewhere ? withCursorAt(draft, focused, played, hinted) : draft,
        letter,
        played,
        view.size,
      ),
    );
  }

  function describe(cell: string) {
    const pencilled = pencilledLetters.find((each) => each.cell === cell);
    return pencilled ? `${pencilled.letter}, ${say.drafted}` : played.get(cell);
  }

  function nextStep(): string {
    if (sending && sending !== "pass") return say.checking;
    if (draft.letters.length === 2) return [say.send, word].filter(Boolean).join(" ");
    if (!draft.cursor) return say.aim;
    return draft.letters.length ? say.oneMore : say.pickLetter;
  }

  const arrow =
    draft.cursor &&
    !draft.letters.length &&
    `M${centreOf(draft.cursor).join(" ")}${draft.isAcross ? "m-3-7 7 7-7 7" : "m-7-3 7 7 7-7"}`;
  const grid = (
    <SquareGrid
      size={view.size}
      label={say.grid}
      describe={describe}
      onPick={isOpen ? pick : undefined}
      onInspect={explain}
      zoom={zoom}
      aimed={draft.cursor}
      invalidCells={
        isDraftRefused && !invalidCells.length ? draft.letters.map(({ cell }) => cell) : invalidCells
      }
      hinted={hinted}
      background={view.last?.words.map((word) => (
        <WordHighlight word={word} />
      ))}
    >
      <g>
        {Array.from(played, ([cell, letter]) => (
          <Letter key={cell} cell={cell} letter={letter} kind={`seat-${authors.get(cell) ?? ""}`} />
        ))}
      </g>
      {view.scores.length > 2 && (
        <g>
          {Array.from(authors, ([cell, author]) => (
            <AuthorMark key={cell} cell={cell} seat={Number(author)} />
          ))}
        </g>
      )}
      <g>
        {pencilledLetters.map(({ cell, letter }) => (
          <Letter key={cell} cell={cell} letter={letter} kind="pencilled" />
        ))}
      </g>
      {arrow && <Stroke d={arrow} width={3} class="unsent" delay={null} />}
    </SquareGrid>
  );
  return (
    <BoardLayout board={grid}>
      {isOpen && (
        <LetterKeys
          onLetter={type}
          onErase={() => edit(withLetterErased(draft))}
          onEnter={isReady ? send : undefined}
        />
      )}
      <ZoomBar zoom={zoom}>
        {appeal && <AppealVotes {...props} />}
        {isOpen && (
          <ActionBar>
            {draft.letters.length || props.isPuzzle ? (
              <Button disabled={sending !== null || !draft.letters.length} onClick={() => edit(EMPTY_DRAFT)}>
                {say.cancel}
              </Button>
            ) : (
              <Button disabled={!canPlay} onClick={() => setPassing(true)}>
                {say.pass}
              </Button>
            )}
            {mayAppeal(props, draftedMove) ? (
              <AppealButton disabled={!isReady} onClick={() => send(`ask ${draftedMove}`)} />
            ) : (
              <Button kind="primary" disabled={!isReady} onClick={send}>
                <TranslatableText>{nextStep()}</TranslatableText>
              </Button>
            )}
          </ActionBar>
        )}
      </ZoomBar>
      {isPassing && (
        <ConfirmDialog
          title={view.passes === view.scores.length - 1 ? say.endQuestion : say.passQuestion}
          confirmLabel={say.pass}
          onConfirm={() => send("pass")}
          onClose={() => setPassing(false)}
        />
      )}
    </BoardLayout>
  );
}
