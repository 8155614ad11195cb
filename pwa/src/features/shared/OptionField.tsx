import type { OptionSpec, OptionValue } from "../../contracts/catalogue";
import type { OptionSentences } from "../../contracts/game";
import { defaultDictionary } from "../../lib/dictionaries";
import { interfaceLanguage } from "../../lib/language";
import { Choice } from "../../ui/Choice";
import { Stepper } from "../../ui/Stepper";
import { ListField } from "./ListField";
import { say as sayShared } from "./sentences";
import "./option-field.css";

const defaultValue = (option: OptionSpec) =>
  option.name === "language" ? defaultDictionary(interfaceLanguage.value) : option.default;

/** What a form starts with. The words are in the interface language, where it has a dictionary. */
export const defaultOptions = (specs: readonly OptionSpec[]) =>
  Object.fromEntries(specs.map((option) => [option.name, defaultValue(option)]));

interface OptionFieldProps {
  spec: OptionSpec;
  sentences: OptionSentences;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

/** The control for one option, chosen from what the catalogue says of it. */
export function OptionField({ spec, sentences, value, onChange }: OptionFieldProps) {
  const { label, choices, none = "–", notes } = sentences;
  if (spec.items) {
    const list = typeof value === "object" ? value : null;
    return <ListField items={spec.items} sentences={sentences} value={list} onChange={onChange} />;
  }
  if (typeof spec.default === "boolean") {
    return (
      <Choice<OptionValue>
        label={label}
        choices={[
          { value: true, text: sayShared.yes },
          { value: false, text: sayShared.no },
        ]}
        value={value}
        onChange={onChange}
      />
    );
  }
  if (spec.choices?.length) {
    const labelled = spec.choices.map((choice) => ({ value: choice, text: choices?.[choice] ?? choice }));
    const note = typeof value === "string" ? notes?.[value] : undefined;
    return (
      <div>
        <Choice<OptionValue>
          label={label}
          choices={spec.isNullable ? [{ value: null, text: none }, ...labelled] : labelled}
          value={value}
          onChange={onChange}
        />
        {note && <p class="option-note faint">{note}</p>}
      </div>
    );
  }
  const least = spec.minimum ?? 0;
  const most = spec.maximum ?? 99;
  // Null sits one step under the least number.
  return (
    <Stepper
      label={label}
      value={typeof value === "number" ? value : least - 1}
      text={value === null ? none : undefined}
      min={spec.isNullable ? least - 1 : least}
      max={most}
      step={most - least > 100 ? 5 : 1}
      onChange={(number) => onChange(number < least ? null : number)}
    />
  );
}
