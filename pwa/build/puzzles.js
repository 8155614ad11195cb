import { CORE, emit, filesUnder, readJson } from "./files.js";

/** The schedule and the name of each kind, so that the list of puzzles shows before Pyodide is up. */
export function emitPuzzles() {
  const names = {};
  for (const path of filesUnder(CORE)) {
    const [, game, language] = /^games\/(\w+)\/puzzle\.(\w+)\.json$/.exec(path) ?? [];
    if (game) (names[game.replaceAll("_", "-")] ??= {})[language] = readJson(CORE, path).name;
  }
  emit(
    "puzzles.ts",
    `export const SCHEDULE = ${JSON.stringify(readJson(CORE, "puzzles/schedule.json"))};\n` +
      `export const KIND_NAMES: Record<string, Record<string, string>> = ${JSON.stringify(names)};\n`,
  );
}
