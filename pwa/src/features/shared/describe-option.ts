import type { GameInfo, OptionValue } from "../../contracts/catalogue";
import type { AnyGame, OptionSentences } from "../../contracts/game";
import { OPTION_SPECS } from "../../generated/option-specs";
import { say } from "./sentences";

/** An option's label and its value, in words. */
export function describeOption(game: AnyGame, name: string, value: OptionValue): string {
  const { label, choices, none }: OptionSentences = game.say.options[name] ?? say.dictionaryOption;
  if (typeof value === "boolean") return value ? label : say.option(label, say.no);
  if (value === null) return say.option(label, none ?? "–");
  const parts = typeof value === "object" ? value : [value];
  return say.option(label, parts.map((part) => choices?.[part] ?? String(part)).join(", "));
}

/** The language of the words, and each option that is not at its default. */
export function describeOptions(
  gameInfo: GameInfo,
  game: AnyGame,
  options: Record<string, OptionValue>,
): string[] {
  return (OPTION_SPECS[gameInfo.id] ?? [])
    .filter(({ name }) => name in options)
    .filter((option) => option.name === "language" || options[option.name] !== option.default)
    .map(({ name }) => describeOption(game, name, options[name] ?? null));
}
