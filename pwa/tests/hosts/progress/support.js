import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { SCHEDULE } from "../../../src/generated/puzzles";
import { recordOf } from "../../support/core";
import { importText, openLocal, playAll } from "../../support/hosts";

export const FORMAT_1 = JSON.parse(readFileSync("tests/hosts/progress/fixtures/progress-1.json", "utf8"));
export const PUZZLE = "donjon_fr_2026-01-01";

/** Progress as it is stored, with only these fields filled. */
export const part = (fields) => ({
  version: 1,
  games: {},
  matchDays: [],
  puzzleDays: [],
  dailies: {},
  ...fields,
});

export function attempt(fields = {}) {
  const usual = { id: PUZZLE, game: "donjon", grade: 1, score: 10, par: 20, moves: [] };
  return { ...usual, isSolved: false, isLowerBetter: false, ...fields };
}

/** The stored progress of someone who has played a match and every puzzle on each day since the first. */
export function everyDay(count, languages = ["fr"]) {
  const moments = Array.from(
    { length: count },
    (_, number) => Date.parse(SCHEDULE.firstDay) + number * 86_400_000,
  );
  const days = moments.map((moment) => new Date(moment).toISOString().slice(0, 10));
  const rows = days.flatMap((day, number) =>
    [SCHEDULE.dailyGame, ...SCHEDULE.pairs[number % SCHEDULE.pairs.length]].flatMap((game) =>
      languages.map((language) => [`${game}_${language}_${day}`, [moments[number] / 1000, 2, 24, 26, 0, 2]]),
    ),
  );
  return part({ matchDays: days, puzzleDays: days, dailies: Object.fromEntries(rows) });
}

export function setClock(moment, minutesBehindUtc = 0) {
  vi.spyOn(Date, "now").mockReturnValue(new Date(moment).getTime());
  vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue(minutesBehindUtc);
}

/** Returns the function that makes room again. */
export function fillStorage() {
  const storage = localStorage;
  const refuse = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  vi.stubGlobal("localStorage", { getItem: (key) => storage.getItem(key), setItem: refuse });
  return () => vi.stubGlobal("localStorage", storage);
}

/** The record of a Morpion that the first seat wins by playing E1. */
export function nearlyWon(...names) {
  const moves = ["A1", "A9", "B1", "C9", "C1", "E9", "D1", "G9"];
  return recordOf("morpion", moves, { names, options: { size: 9, target: 1 } });
}

/** Has Zoé beat the easy bot, and returns the save. */
export async function wonSave(app) {
  const host = await openLocal(app, await importText(app, await nearlyWon("Zoé", "Gribouille")));
  await playAll(host, "E1");
  host.close();
  return (await app.readableSaves())[0];
}
