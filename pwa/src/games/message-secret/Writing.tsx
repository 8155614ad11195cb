import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/message-secret";
import { BoardIcon } from "../../ui/board/BoardIcon";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { useDraft } from "../../ui/board/use-draft";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { say } from "./sentences";

const LONGEST_TEXT = 120;
const SAME_LETTERS = new Intl.Collator("en", { sensitivity: "base" });

interface CounterProps {
  label: (count: number) => string;
  count: number;
  fewest: number;
  most: number;
}

/** Only a guide while typing: the core does the counting that matters. */
function Counter({ label, count, fewest, most }: CounterProps) {
  return (
    <span class={count > most ? "fault" : ""}>
      {count >= fewest && <Icon name={count > most ? "close" : "check"} />}
      <b>{label(count)}</b> ({say.range(fewest, most)})
    </span>
  );
}

/** The field is at the top of the board, where no phone's keyboard reaches. */
export function Writing({
  view,
  canPlay,
  sending,
  play,
  refusal,
  clearRefusal,
  children,
}: BoardProps<View> & { children: ComponentChildren }) {
  const [draft, setDraft] = useDraft("message", () => ({ text: "", ideas: 0 }));
  const id = useId();
  const { limits, suggestions } = view;
  const words = draft.text.split(/[\s,.!?;:]+/).filter((word) => /\p{L}/u.test(word)).length;
  const letters = draft.text.replace(/[œæ]/gi, "ee").match(/\p{L}/gu)?.length ?? 0;
  const isReady = canPlay && letters > 0;

  // The word that was refused is selected, ready to be typed over.
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const page = field.current;
    const refused = refusal?.facts.word;
    if (!page || typeof refused !== "string") return;
    const spans = Array.from(page.value.matchAll(/[\p{L}\p{M}]+/gu));
    const word = spans.find(([text]) => SAME_LETTERS.compare(text, refused) === 0);
    if (!word) return;
    page.focus();
    page.setSelectionRange(word.index, word.index + word[0].length);
  }, [refusal]);

  function edit(text: string, ideas = draft.ideas) {
    clearRefusal();
    setDraft({ text, ideas });
  }

  function suggest() {
    edit(suggestions[draft.ideas % suggestions.length] ?? "", draft.ideas + 1);
  }

  async function send() {
    if (isReady && (await play(`message ${draft.text}`))) setDraft({ text: "", ideas: 0 });
  }

  const board = (
    <div class="secret is-writing">
      <div class="secret-page slate">
        <textarea
          ref={field}
          data-landing
          aria-invalid={refusal !== null}
          lang={view.language}
          aria-label={say.field[view.language]}
          aria-describedby={id}
          placeholder={`${say.field[view.language]}…`}
          rows={2}
          maxLength={LONGEST_TEXT}
          autocomplete="off"
          enterkeyhint="done"
          readOnly={sending !== null}
          value={draft.text}
          onInput={(event) => edit(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            void send();
          }}
        />
        <p id={id} class="faint" translate>
          <Counter label={say.words} count={words} fewest={limits.fewestWords} most={limits.mostWords} />
          <Counter
            label={say.letters}
            count={letters}
            fewest={limits.fewestLetters}
            most={limits.mostLetters}
          />
        </p>
      </div>
      {children}
    </div>
  );
  return (
    <BoardLayout board={board}>
      <ActionBar>
        <Button disabled={!canPlay || !suggestions.length} onClick={suggest}>
          <BoardIcon name="shuffle" />
          {say.idea}
        </Button>
        <Button kind="primary" disabled={!isReady} onClick={send}>
          {sending === null ? say.code : say.checking}
        </Button>
      </ActionBar>
    </BoardLayout>
  );
}
