import { useState } from "preact/hooks";
import type { OptionSpec } from "../../contracts/catalogue";
import type { OptionSentences } from "../../contracts/game";
import { Choice } from "../../ui/Choice";

/** A list of one's own starts with a few items, so that it is valid at once and shows how it works. */
const STARTING_LENGTH = 3;

interface ListFieldProps {
  items: NonNullable<OptionSpec["items"]>;
  sentences: OptionSentences;
  value: readonly string[] | null;
  onChange: (value: readonly string[] | null) => void;
}

/** An option that is null or a list, whose items are numbered in the order in which they are ticked. */
export function ListField({ items, sentences, value, onChange }: ListFieldProps) {
  const { label, choices, none = "–", list } = sentences;
  // It is kept while the option is null, for someone who changes their mind.
  const [latest, setLatest] = useState<readonly string[]>(
    value ?? items.choices.slice(0, Math.max(items.shortest, STARTING_LENGTH)),
  );

  function toggle(chosen: readonly string[], item: string) {
    const next = chosen.includes(item) ? chosen.filter((each) => each !== item) : [...chosen, item];
    setLatest(next);
    onChange(next);
  }

  return (
    <div>
      <Choice
        label={label}
        choices={[
          { value: false, text: none },
          { value: true, text: list?.name ?? label },
        ]}
        value={value !== null}
        onChange={(isOwn) => onChange(isOwn ? latest : null)}
      />
      {value && (
        <fieldset class="option-list">
          <legend class="option-note faint">{list?.howTo(items.longest)}</legend>
          {items.choices.map((item) => {
            const number = value.indexOf(item) + 1;
            return (
              <label key={item}>
                <input
                  type="checkbox"
                  checked={number > 0}
                  disabled={number ? value.length <= items.shortest : value.length >= items.longest}
                  onChange={() => toggle(value, item)}
                />
                <b>{number || ""}</b>
                {choices?.[item] ?? item}
              </label>
            );
          })}
        </fieldset>
      )}
    </div>
  );
}
