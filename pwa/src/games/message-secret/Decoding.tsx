import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { MessageSecretCipher as Cipher, View } from "../../generated/views/message-secret";
import { BoardIcon } from "../../ui/board/BoardIcon";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { LetterKeys } from "../../ui/board/LetterKeys";
import { useDraft } from "../../ui/board/use-draft";
import { Button } from "../../ui/Button";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { AskDialog } from "./AskDialog";
import { Boxes } from "./Boxes";
import { CodedMessage } from "./CodedMessage";
import {
  completeSentence,
  cursorOf,
  type Draft,
  EMPTY_DRAFT,
  withCursorAt,
  withCursorMoved,
  withLetterErased,
  withLetterTyped,
} from "./draft";
import { say } from "./sentences";
import "../../ui/board/marks.css";

const STEPS: Partial<Record<string, 1 | -1>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function Decoding({
  view,
  sight,
  names,
  canPlay,
  play,
  clearRefusal,
  hint,
  cipher,
}: BoardProps<View> & { cipher: Cipher }) {
  const [draft, setDraft] = useDraft("pencil", () => EMPTY_DRAFT);
  const [dialog, setDialog] = useState<"ask" | "propose" | "rub-out" | null>(null);
  const message = useRef<HTMLDivElement>(null);
  const cursor = cursorOf(cipher, draft);
  const sentence = completeSentence(cipher, draft.pencil);
  const isRepeated = cipher.ticks.some(
    (tick) => tick.type === "proposed" && tick.sentence.toUpperCase() === sentence,
  );
  const close = () => setDialog(null);

  const focusCursor = () => message.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();

  // The focus follows the cursor, so that a screen reader names the symbol that comes next.
  useLayoutEffect(() => {
    if (message.current?.contains(document.activeElement)) focusCursor();
  }, [cursor]);

  // A sentence that is advised gets typed from its start.
  const advised = hint?.move.startsWith("guess ") ? hint.move : undefined;
  useLayoutEffect(() => {
    if (advised) setDraft(withCursorAt(draft, 0));
    // eslint-disable-next-line hooks/exhaustive-deps -- once for each such hint
  }, [advised]);

  function edit(next: Draft) {
    clearRefusal();
    setDraft(next);
  }

  function type(letter: string, isKeyboard: boolean) {
    // The spaces of the sentence would press whichever button had the focus.
    if (isKeyboard) focusCursor();
    edit(withLetterTyped(cipher, draft, letter));
  }

  function send(move: string) {
    close();
    setDraft(withCursorAt(draft, 0));
    void play(move);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (step) edit(withCursorMoved(cipher, draft, step));
    // A space would pick the symbol anew, and in Firefox an apostrophe opens a search.
    else if (event.key === " " || event.key === "'") event.preventDefault();
  }

  const board = (
    <div class="secret">
      <div ref={message} class="secret-slate wiped-clean slate" onKeyDown={onKeyDown}>
        <CodedMessage
          cipher={cipher}
          aspectRatio={1.2}
          pencil={draft.pencil}
          cursor={cursor}
          onPick={(place) => edit(withCursorAt(draft, place))}
        />
      </div>
      <Boxes cipher={cipher} count={view.boxes} names={names} />
    </div>
  );
  return (
    <BoardLayout board={board}>
      <LetterKeys
        onLetter={type}
        onErase={() => edit(withLetterErased(cipher, draft))}
        next={{ label: say.nextSymbol, onClick: () => edit(withCursorMoved(cipher, draft, 1)) }}
        onEnter={canPlay && sentence ? () => setDialog("propose") : undefined}
      />
      <ActionBar>
        <Button
          label={say.rubOut}
          disabled={!Object.values(draft.pencil).some(Boolean)}
          onClick={() => setDialog("rub-out")}
        >
          <BoardIcon name="rubber" />
        </Button>
        <Button kind={sentence ? "plain" : "primary"} disabled={!canPlay} onClick={() => setDialog("ask")}>
          {say.ask}
        </Button>
        <Button kind="primary" disabled={!canPlay || !sentence} onClick={() => setDialog("propose")}>
          {say.propose}
        </Button>
      </ActionBar>
      {dialog === "ask" && (
        <AskDialog
          moves={sight.legalMoves}
          isLastBox={cipher.ticks.length === (cipher.freeBoxes ?? 0) + view.boxes - 1}
          onAsk={send}
          onClose={close}
        />
      )}
      {dialog === "propose" && sentence && (
        <Dialog title={say.proposeTitle} onClose={close}>
          <p class="secret-proposal handwritten" translate={false}>
            {sentence}
          </p>
          <p class={isRepeated ? "fault" : "faint"}>{isRepeated ? say.proposedBefore : say.proposeCost}</p>
          <Button kind="primary" onClick={() => send(`guess ${sentence}`)}>
            {say.proposeYes}
          </Button>
        </Dialog>
      )}
      {dialog === "rub-out" && (
        <ConfirmDialog
          title={say.rubOutQuestion}
          confirmLabel={say.rubOut}
          onConfirm={() => edit(EMPTY_DRAFT)}
          onClose={close}
        />
      )}
    </BoardLayout>
  );
}
