import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { LettresSupDraft as Draft, View } from "../../generated/views/lettres-sup";
import { ActionBar } from "../../ui/board/BoardLayout";
import { CapitalLetter } from "../../ui/board/CapitalLetter";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { Category } from "./Category";
import { Countdown, RACE_WARNING_SECONDS } from "./Countdown";
import { isForTwo } from "./seats";
import { say } from "./sentences";
import { useRoomForKeyboard } from "./use-room-for-keyboard";
import { useTyping } from "./use-typing";

export function Writing({ draft, ...props }: BoardProps<View> & { draft: Draft }) {
  const { view, sight, seat, names, canPlay, sending, clock } = props;
  const { words, type, finish } = useTyping(props, draft);
  const { sheet, covered } = useRoomForKeyboard();
  const [isStoppingBlank, setStoppingBlank] = useState(false);
  const { classes = 0, kept = [], call, isHandedIn } = view.pupils[seat ?? 0] ?? {};
  const letter = view.wheel.letter ?? "";
  const isPassingOnly = view.pace === "race" && sending?.startsWith("pass") === true;
  const isFrozen = !sight.legalMoves.includes("stop") || (sending !== null && !isPassingOnly);

  useLayoutEffect(() => {
    const fields = Array.from(sheet.current?.querySelectorAll("input") ?? []);
    const first = fields.find((field) => !field.value);
    first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "center" });
  }, [sheet]);

  function focusNextField(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    const fields = Array.from(sheet.current?.querySelectorAll("input") ?? []);
    const next = fields[fields.findIndex((field) => field === event.target) + 1];
    next?.focus({ preventScroll: true });
    next?.closest("label")?.scrollIntoView({ block: "nearest" });
  }

  function stop() {
    if (classes > 0 && !Object.values(words).some((word) => /[^\s,;]/.test(word))) setStoppingBlank(true);
    else void finish("stop");
  }

  return (
    <div class="school is-writing" style={{ "--covered": `${covered}px` }}>
      <div
        ref={sheet}
        class={`school-sheet wiped-clean slate ${isFrozen ? "is-frozen" : ""}`}
        role="group"
        aria-label={say.sheet}
      >
        {view.ladder.map(({ name, categories }, rung) => (
          <div key={name} class={`school-class ${rung < classes ? "is-passed" : ""}`}>
            <b translate={false}>
              {name}
              <span class="school-classmates">
                {view.pupils.map(
                  (pupil, other) =>
                    other !== seat &&
                    pupil.classes === rung && (
                      <span role="img" aria-label={say.isHere(names[other] ?? "")}>
                        <SeatMark seat={other} />
                      </span>
                    ),
                )}
              </span>
            </b>
            {categories.map((category, index) => {
              const place = `${name} ${index + 1}`;
              const answer = kept.find((each) => each.place === place);
              return rung < classes ? (
                <p key={place}>
                  {answer?.mark === "given" ? (
                    <i class="faint">{say.marks.given}</i>
                  ) : (
                    <bdi translate={false}>{answer?.text}</bdi>
                  )}
                  <Icon name="check" />
                </p>
              ) : (
                <label key={place}>
                  <span class="unseen">{name}, </span>
                  <Category name={category} />
                  <input
                    data-place={place}
                    translate={false}
                    value={words[place] ?? ""}
                    placeholder={`${letter}…`}
                    lang={view.language}
                    maxLength={draft.longestWord}
                    readOnly={isFrozen}
                    enterKeyHint="next"
                    autocomplete="off"
                    autocapitalize="off"
                    autoCorrect="off"
                    spellcheck={false}
                    onInput={(event) => type(place, event.currentTarget.value)}
                    onKeyDown={focusNextField}
                  />
                </label>
              );
            })}
          </div>
        ))}
      </div>
      <div class="school-controls">
        <ActionBar>
          <b class="school-letter" role="img" aria-label={say.letter(letter)}>
            <CapitalLetter letter={letter} />
          </b>
          <Countdown
            clock={clock}
            until={isHandedIn && !isForTwo(view) ? null : view.endsAt}
            from={view.pace === "race" ? RACE_WARNING_SECONDS : Infinity}
          />
          <Button disabled={!canPlay || !sight.legalMoves.includes("pass")} onClick={() => finish("pass")}>
            {call === "pass" ? say.hasPassed : say.pass}
          </Button>
          <Button kind="primary" disabled={isFrozen} onClick={stop}>
            {say.stop}
          </Button>
        </ActionBar>
      </div>
      {isStoppingBlank && !isFrozen && (
        <ConfirmDialog
          title={say.blankQuestion}
          confirmLabel={say.stop}
          onConfirm={() => finish("stop")}
          onClose={() => setStoppingBlank(false)}
        />
      )}
    </div>
  );
}
