import type { OptionValue } from "../../../contracts/catalogue";
import type { AnyGame } from "../../../contracts/game";
import { OPTION_SPECS } from "../../../generated/option-specs";
import { defaultOptions, OptionField } from "../../shared/OptionField";
import { say as sayShared } from "../../shared/sentences";

export type Options = Record<string, OptionValue>;

/** All of a game's options. Those that have not been chosen follow the pace. */
export function withDefaults(
  gameId: string,
  game: AnyGame | undefined,
  isByCorrespondence: boolean,
  chosen: Options = {},
): Options {
  return {
    ...defaultOptions(OPTION_SPECS[gameId] ?? []),
    ...(isByCorrespondence ? game?.correspondenceDefaults : {}),
    ...chosen,
  } as Options;
}

interface GameOptionFieldsProps {
  gameId: string;
  game: AnyGame;
  options: Options;
  /** It is given only the option that has been set. */
  onChange: (set: Options) => void;
}

export function GameOptionFields({ gameId, game, options, onChange }: GameOptionFieldsProps) {
  return (
    <>
      {OPTION_SPECS[gameId]?.map((option) => (
        <OptionField
          key={option.name}
          spec={option}
          sentences={game.say.options[option.name] ?? sayShared.dictionaryOption}
          value={options[option.name] ?? null}
          onChange={(value) => onChange({ [option.name]: value })}
        />
      ))}
    </>
  );
}
