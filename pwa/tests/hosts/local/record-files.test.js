import { describe, expect, test } from "vitest";
import { openTab } from "../../support/browser";
import { recordOf } from "../../support/core";
import {
  bot,
  expectState,
  importText,
  movesIn,
  openLocal,
  person,
  playAll,
  startLocal,
} from "../../support/hosts";

const RECORD = await recordOf("morpion", ["A1", "B2"], { names: ["Zoé", "Gribouille"] });
const LARGEST_RECORD = 4 * 1024 * 1024;

describe("a file that cannot be replayed says why, and leaves no save", () => {
  test.each([
    ["empty", "", "not an Ardoise match"],
    ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10]), "not an Ardoise match"],
    ["a letter", "Dear Ada,", "not an Ardoise match"],
    ["cut short", RECORD.slice(0, 200), "cut short or damaged"],
    ["another seed", RECORD.replace("5a".repeat(32), "0".repeat(64)), "has been changed, so"],
    ["a renamed field", RECORD.replace('"seed"', '"grain"'), "has been changed, so"],
    ["an illegal move", RECORD.replace('"B2"', '"A1"'), "move 2 does not follow the rules"],
    ["an unknown game", RECORD.replace('"morpion"', '"chess"'), "later version of Ardoise"],
    [
      "a later format",
      RECORD.replace('"formatVersion": 1', '"formatVersion": 3'),
      "later version of Ardoise",
    ],
    ["too large", " ".repeat(LARGEST_RECORD + 1), "far too large"],
  ])("%s", async (_, content, why) => {
    const app = await openTab();
    await expect(importText(app, content)).rejects.toThrow(why);
    expect(await app.readableSaves()).toEqual([]);
  });
});

test("a record opens in any encoding, as one and the same save", async () => {
  const app = await openTab();
  const text = RECORD.replaceAll("\n", "\r\n");
  const files = [
    Buffer.from(`\ufeff${text}`, "utf-8"),
    Buffer.from(`\ufeff${text}`, "utf-16le"),
    Buffer.from(`\ufeff${text}`, "utf-16le").swap16(),
    Buffer.from(text, "utf-16le"),
    Buffer.from(text, "utf-16le").swap16(),
    Buffer.from(text, "latin1"),
  ];
  const path = await importText(app, RECORD);
  for (const file of files) expect(await importText(app, file)).toBe(path);
  expect(await app.readableSaves()).toMatchObject([{ players: [person("Zoé"), bot("easy")] }]);
});

test("a bot named in another language plays on in an imported match", async () => {
  const app = await openTab();
  const host = await openLocal(app, await importText(app, RECORD));
  await playAll(host, "H8");
  await expectState(host, { common: { version: 4 } });
  const [save] = await app.readableSaves();
  expect(movesIn(app.recordWithQuotedNames(save))).toEqual(["A1", "B2", "H8", expect.any(String)]);
});

test("a person with a bot's name comes back from a file as a person", async () => {
  const app = await openTab();
  const players = [person("Ada"), person("Doodle")];
  await playAll(await startLocal(app, "morpion", players), "C3");
  const [save] = await app.readableSaves();
  const file = app.recordWithQuotedNames(save);
  expect(await importText(app, file)).toBe(app.pathOf(save));

  await app.deleteSave(save.id);
  const host = await openLocal(app, await importText(app, file));
  expect(host.state.value).toMatchObject({
    players,
    common: { toAct: [1] },
    own: [{ seat: 0 }, { seat: 1 }],
  });
});

test("a finished match opens as a review, and has no bots", async () => {
  const app = await openTab();
  const path = await importText(app, await recordOf("morpion", ["resign"], { names: ["Ada", "Gribouille"] }));
  expect(path).toMatch(/^\/review\//);
  expect(await app.readableSaves()).toMatchObject([{ players: [person("Ada"), person("Gribouille")] }]);
});

test("if everyone is named like a bot, the first seat is a person's", async () => {
  const app = await openTab();
  await importText(app, await recordOf("morpion", [], { names: ["Doodle 1", "Doodle 2"] }));
  expect(await app.readableSaves()).toMatchObject([{ players: [person("Doodle 1"), bot("easy")] }]);
});

test("files of one match at different moves are numbered", async () => {
  const app = await openTab();
  for (const moves of [["A1"], ["B2"], ["A1", "C3"]]) await importText(app, await recordOf("morpion", moves));
  const labels = (await app.readableSaves()).map((save) => [save.copy ?? 1, app.moveCountOf(save)]);
  expect(labels.sort()).toEqual([
    [1, 1],
    [2, 1],
    [3, 2],
  ]);
});
