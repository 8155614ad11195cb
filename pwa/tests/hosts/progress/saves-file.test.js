import { IDBFactory } from "fake-indexeddb";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { encodeProgress } from "../../../src/hosts/progress/format";
import { NO_PROGRESS } from "../../../src/hosts/progress/progress";
import { openTab, reload } from "../../support/browser";
import { bot, person } from "../../support/hosts";
import { attempt, FORMAT_1, nearlyWon, wonSave } from "./support";

const FILE_1 = JSON.stringify(JSON.parse(readFileSync("tests/hosts/progress/fixtures/saves-1.json", "utf8")));

const open = (app, content) => app.importFile(new Blob([content]));

test("a file takes the progress and the saves to another device, and opening it twice adds nothing", async () => {
  const phone = await openTab();
  const { savedAt, players } = await wonSave(phone);
  phone.recordPuzzleResult(attempt());
  const file = phone.savesFileText(await phone.readableSaves());

  localStorage.clear();
  vi.stubGlobal("indexedDB", new IDBFactory());
  const tablet = await reload();
  for (let times = 0; times < 2; times++) {
    expect(await open(tablet, file)).toEqual({ matchCount: 1, failures: [] });
    expect(tablet.progress.value).toEqual(phone.progress.value);
    expect(await tablet.readableSaves()).toMatchObject([{ savedAt, players }]);
  }
});

test("format 1 opens whole, however an editor has saved it", async () => {
  const app = await openTab();
  const indented = JSON.stringify(JSON.parse(FILE_1), null, "\t").replaceAll("\n", "\r\n");
  for (const content of [FILE_1, `\ufeff${indented}`, Buffer.from(`\ufeff${indented}`, "utf-16le")]) {
    expect(await open(app, content)).toEqual({ matchCount: 1, failures: [] });
  }
  expect(encodeProgress(app.progress.value)).toEqual(FORMAT_1);
  expect(await app.readableSaves()).toMatchObject([{ players: [person("Zoé"), bot("easy")] }]);
});

test("the record of one match still opens, and a save that went online is left out of the file", async () => {
  const app = await openTab();
  expect((await open(app, await nearlyWon("Zoé", "Max"))).path).toMatch(/^\/local\//);
  const [save] = await app.readableSaves();
  expect(JSON.parse(app.savesFileText([{ ...save, continuedAs: "online" }])).matches).toEqual([]);
});

test("a damaged file says why, and changes nothing", async () => {
  const app = await openTab();
  const changed = (before, after) => FILE_1.replace(before, after);
  for (const [content, why] of [
    [FILE_1.slice(0, 300), "cut short or damaged"],
    [changed('"formatVersion":1', '"formatVersion":2'), "later version"],
    [changed('"version":1', '"version":2'), "later version"],
    [changed('"master"', '"<b>"'), "“games.donjon.stamps”"],
    [changed('"bestScore":31', '"bestScore":1e99'), "“games.donjon.bestScore”"],
    [changed('"donjon":', '"__proto__":'), "“games”"],
    [changed("2026-02-28", "2026-02-30"), "“matchDays”"],
    [changed("donjon_fr_2026-01-02", "Call me"), "“dailies”"],
    [changed("1767348000,", ""), "“dailies.donjon_fr_2026-01-02”"],
    [changed('"savedAt"', '"at"'), "“matches.0”"],
    [FILE_1 + " ".repeat(9 * 1024 * 1024), "over 9 MB"],
  ]) {
    await expect(open(app, content)).rejects.toThrow(why);
  }
  expect(app.progress.value).toEqual(NO_PROGRESS);
  expect(await app.readableSaves()).toEqual([]);
});

test("a match that cannot be replayed is reported, and keeps out nothing else", async () => {
  const app = await openTab();
  const file = JSON.parse(FILE_1);
  file.matches.unshift({ ...file.matches[0], record: file.matches[0].record.replace('"C9"', '"A1"') });
  expect(await open(app, JSON.stringify(file))).toEqual({
    matchCount: 1,
    failures: [expect.stringContaining("move 4")],
  });
  expect(encodeProgress(app.progress.value)).toEqual(FORMAT_1);
});
