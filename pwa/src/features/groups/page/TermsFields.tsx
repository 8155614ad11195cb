import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AnyGame } from "../../../contracts/game";
import { isByCorrespondence, type Pace } from "../../../contracts/pace";
import { tabStorage } from "../../../lib/storage";
import { Checkbox } from "../../../ui/Checkbox";
import { PaceFields } from "../../shared/PaceFields";
import { say as sayShared } from "../../shared/sentences";
import { say } from "../sentences";
import { GameOptionFields, type Options, withDefaults } from "./GameOptionFields";

export interface Terms extends Pace {
  options: Options;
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
  const options = withDefaults(gameId, game, isByCorrespondence(choices), choices.options);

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
  return (
    <details>
      <summary class="handwritten">{say.options}</summary>
      <div class="stack">
        {children}
        <GameOptionFields
          gameId={gameId}
          game={game}
          options={terms.options}
          onChange={(options) => onChange({ options })}
        />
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
