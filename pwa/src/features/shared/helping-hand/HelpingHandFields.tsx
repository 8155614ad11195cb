import type { ComponentChildren } from "preact";
import { HEAD_START_SIZES, type HeadStartSize } from "../../../contracts/helping-hand";
import { Checkbox } from "../../../ui/Checkbox";
import { Choice } from "../../../ui/Choice";
import { describeHeadStart } from "../../../ui/head-starts";
import { say } from "./sentences";
import type { HelpingHandForm } from "./use-helping-hand";
import "./helping-hand.css";

interface HelpingHandFieldsProps<Id> {
  form: HelpingHandForm<Id>;
  /** Notes, shown once someone is chosen. */
  children?: ComponentChildren;
}

/** The folded part of a form in which one player is given a head start, or the only hints. */
export function HelpingHandFields<Id>({ form, children }: HelpingHandFieldsProps<Id>) {
  const { gameId, offered, chosen, helped, change } = form;
  if (offered.length === 0) return null;
  const sizes = HEAD_START_SIZES.map((size) => ({ value: size, text: describeHeadStart(gameId, size) }));
  return (
    <details class="helping-hand">
      <summary class="handwritten">
        {say.title}
        {helped && <bdi translate={false}> · {helped.name}</bdi>}
      </summary>
      <div class="stack">
        <Choice<Id | null>
          label={say.who}
          areNames
          choices={[
            { value: null, text: say.nobody },
            ...offered.map(({ id, name }) => ({ value: id, text: name })),
          ]}
          value={chosen?.id ?? null}
          onChange={(id) => change({ id })}
        />
        {chosen && form.offersHeadStart && (
          <div class="head-start-sizes">
            <Choice<HeadStartSize | null>
              label={say.headStart}
              choices={[{ value: null, text: say.noHeadStart }, ...sizes]}
              value={form.size}
              onChange={(size) => change({ size })}
            />
          </div>
        )}
        {chosen && !form.offersHeadStart && <p class="faint">{say.gameHasNone}</p>}
        {form.offersHints && (
          <Checkbox {...say.hints} isOn={form.hasHints} onChange={(hasHints) => change({ hasHints })} />
        )}
        {helped && children}
      </div>
    </details>
  );
}
