import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OptionValue } from "../../../contracts/catalogue";
import type { AnyGame } from "../../../contracts/game";
import { longestWait, type Pace } from "../../../contracts/pace";
import { OPTION_SPECS } from "../../../generated/option-specs";
import { tabStorage } from "../../../lib/storage";
import { Checkbox } from "../../../ui/Checkbox";
import { defaultValue, OptionField } from "../../shared/OptionField";
import { PaceFields, paceOf } from "../../shared/PaceFields";
import { say as sayShared } from "../../shared/sentences";
import { say } from "../sentences";

export interface Terms extends Pace {
  options: Record<string, OptionValue>;
  allowsHints: boolean;
}

const NO_CHOICES: Terms = { options: {}, allowsHints: false };

/**
 * A game's options, its pace and its hints. The tab remembers them, for the next match of the same
 * game. A change holds only the options that it sets, so that the others follow the pace.
 */
export function useTerms(gameId: string, game?: AnyGame): [Terms, (change: Partial<Terms>) => void] {
  const key = `online/group-terms/${gameId}`;
  const [choices, setChoices] = useState(() => ({ ...NO_CHOICES, ...tabStorage.get(key, NO_CHOICES) }));
  const defaults = (OPTION_SPECS[gameId] ?? []).map((option) => [option.name, defaultValue(option)] as const);
  const options = {
    ...Object.fromEntries(defaults),
    ...(paceOf(longestWait(choices)) === "days" ? game?.correspondenceDefaults : {}),
    ...choices.options,
  } as Terms["options"];

  function change(part: Partial<Terms>) {
    const changed = { ...choices, ...part, options: { ...choices.options, ...part.options } };
    tabStorage.set(key, changed);
    setChoices(changed);
  }

  return [{ ...choices, options }, change];
}

interface TermsFieldsProps {
  gameId: string;
  game: AnyGame;
  terms: Terms;
  onChange: (change: Partial<Terms>) => void;
  /** False while one player has the hints alone. */
  offersHints: boolean;
  children?: ComponentChildren;
}

export function TermsFields({ gameId, game, terms, onChange, offersHints, children }: TermsFieldsProps) {
  const { options } = terms;
  return (
    <details>
      <summary class="handwritten">{say.options}</summary>
      <div class="stack">
        {children}
        {OPTION_SPECS[gameId]?.map((option) => (
          <OptionField
            key={option.name}
            spec={option}
            sentences={game.say.options[option.name] ?? sayShared.dictionaryOption}
            value={options[option.name] ?? null}
            onChange={(value) => onChange({ options: { [option.name]: value } })}
          />
        ))}
        <PaceFields pace={terms} onChange={onChange} />
        {offersHints && (
          <Checkbox
            {...sayShared.hints}
            isOn={terms.allowsHints}
            onChange={(allowsHints) => onChange({ allowsHints })}
          />
        )}
      </div>
    </details>
  );
}
