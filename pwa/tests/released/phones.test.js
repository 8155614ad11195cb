/** All that each release's app had stored on a phone must open, whole. The fixtures are never rewritten. */
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openTab, reload, store, stored } from "../support/browser";
import { openLocal, openOnline } from "../support/hosts";
import { beginMatch, openTabAs } from "../support/players";

const FOLDER = "tests/released/fixtures";
const PHONES = readdirSync(FOLDER).map((name) => ({
  name,
  ...JSON.parse(gunzipSync(readFileSync(`${FOLDER}/${name}`))),
}));

const logOf = (save) => JSON.parse(save.match.record).log;

async function openPhone(phone) {
  for (const [key, text] of Object.entries(phone.localStorage)) localStorage.setItem(key, text);
  const app = await openTab();
  for (const save of phone.saves) await app.writeSave(save);
  return reload();
}

describe.each(PHONES)("$name", (phone) => {
  test("every save opens, and those in play take another move", { timeout: 120_000 }, async () => {
    const app = await openPhone(phone);
    expect(await app.readableSaves()).toHaveLength(phone.saves.length);
    for (const save of phone.saves.filter((each) => !app.isFinished(each))) {
      const host = await openLocal(app, save.id);
      const { legalMoves, seat } = host.state.value.own.find((each) => each.toAct.includes(each.seat));
      expect(await host.play(seat, legalMoves[0] ?? (await host.hint(seat)).move), save.game).toBeNull();
      host.close();
      const after = await app.readSave(save.id);
      expect(after).toMatchObject({ players: save.players, options: save.options });
      expect(logOf(after).slice(0, logOf(save).length)).toEqual(logOf(save));
      expect(logOf(after).length).toBeGreaterThan(logOf(save).length);
    }
  });

  test("the queued move is sent", async () => {
    // The fixture's own match was on another server.
    const { ada, match } = await beginMatch();
    const { turn } = await ada.get(match);
    const [queued] = JSON.parse(phone.localStorage["ardoise/outbox"]);
    store("outbox", [{ ...queued, matchId: match.id, turn }]);
    await openOnline(await openTabAs(ada), match);
    await expect.poll(() => stored("outbox")).toEqual([]);
    expect(await ada.movesOf(match)).toEqual([queued.move]);
  });
});

describe.each(PHONES.filter(({ progress }) => progress))("$name", (phone) => {
  test("the progress and the puzzles are as they were", async () => {
    const app = await openPhone(phone);
    const { storedAttempts } = await import("../../src/features/puzzles/play/stored-attempts");
    expect(app.encodeProgress(app.progress.value)).toMatchObject(phone.progress);
    expect(app.puzzleResults()).toMatchObject(phone.puzzleResults);
    expect(storedAttempts()).toMatchObject(phone.puzzleAttempts);
  });

  test("its file of saves opens on another phone", async () => {
    const app = await openTab();
    const opened = await app.importFile(new Blob([phone.fileOfSaves]));
    expect(opened).toEqual({ matchCount: phone.saves.length, failures: [] });
    expect(app.encodeProgress(app.progress.value)).toMatchObject(phone.progress);
    const summary = (saves) => saves.map((save) => [save.savedAt, save.game, save.players, logOf(save)]);
    expect(summary(await app.readableSaves())).toEqual(summary(phone.saves));
  });
});
