import { loadGame } from "../../games/registry";
import { OPTION_SPECS } from "../../generated/option-specs";
import { say } from "./sentences";

/** The name of each use that a word can have: `playable`, then the categories. */
export type NamesOfUses = Record<string, string>;

/** The categories, and their names, are those of the game that has an option for them. */
export async function loadNamesOfUses(): Promise<NamesOfUses> {
  const names: NamesOfUses = { playable: say.words.playable };
  for (const [id, specs] of Object.entries(OPTION_SPECS)) {
    const categories = specs?.find(({ name }) => name === "categories")?.items?.choices;
    if (!categories) continue;
    const sentences = (await loadGame(id))?.say.options["categories"];
    for (const category of categories) names[category] = sentences?.choices?.[category] ?? category;
  }
  return names;
}
