import { expect, test } from "vitest";
import { MORPION, openPuzzle, openTab, playAll, playWrongly, setDeviceTime, solutionOf } from "./support";

test("the list names the puzzles that the core has, on every day of the rotation", async () => {
  const app = await openTab();
  for (let number = 0; number < 16; number++) {
    const date = app.addDays("2028-02-20", number);
    const { items } = await app.callCore({ type: "list-puzzles", date, words: "en" }, {});
    const listed = app
      .dailyPuzzles(date)
      .map(({ id, grade, gameInfo }) => ({ id, grade, name: app.kindName(gameInfo) }));
    expect(items).toMatchObject(listed);
  }
});

test.each([
  ["midnight", "2026-01-01T23:01Z", "Europe/Paris", "2026-01-02"],
  ["a flight east", "2026-01-01T22:59Z", "Pacific/Auckland", "2026-01-02"],
  ["a clock set back", "2001-01-01T12:00Z", "Europe/Paris", "2026-01-01"],
])("%s during a puzzle leaves one result, under the puzzle's own day", async (_, moment, zone, today) => {
  setDeviceTime("2026-01-01T22:58Z");
  const app = await openTab();
  const [first, ...rest] = await solutionOf(app);
  const before = await openPuzzle(app);
  expect(app.today()).toBe("2026-01-01");
  await playAll(before, [first]);
  before.close();

  setDeviceTime(moment, zone);
  expect(app.today()).toBe(today);
  await playAll(await openPuzzle(app), rest);
  expect(app.puzzleResults()).toMatchObject([{ id: MORPION, date: "2026-01-01", isSolvedAtFirst: true }]);
});

test.each([
  ["a flight west", "2026-01-05T23:31Z", "America/Los_Angeles"],
  ["a clock set back", "2026-01-02T12:00Z", "Europe/Paris"],
])("after %s a day's puzzle is still open, and brings no second first attempt", async (_, moment, zone) => {
  const id = "morpion_en_2026-01-06";
  setDeviceTime("2026-01-05T23:30Z");
  const app = await openTab();
  const runner = await openPuzzle(app, id);
  await playWrongly(runner);
  const first = app.puzzleResult(id);

  setDeviceTime(moment, zone);
  expect(app.today() < "2026-01-06").toBe(true);
  expect(app.isOut(app.readId(id))).toBe(true);
  await runner.startAgain();
  await playAll(runner, await solutionOf(app, id));
  expect((await openTab()).puzzleResults()).toEqual([{ ...first, isSolved: true }]);
});

test("a day opens once a friend anywhere can have reached it, and no sooner", async () => {
  const app = await openTab();
  const isOut = (day) => app.isOut(app.readId(`donjon_en_${day}`));
  setDeviceTime("2026-03-10T08:00Z");
  expect(["2026-03-11", "2026-03-12"].map(isOut)).toEqual([true, false]);
  // It is the 9th in Samoa, and the 11th in the Line Islands.
  setDeviceTime("2026-03-10T10:30Z", "Pacific/Pago_Pago");
  expect([app.today(), ...["2026-03-11", "2026-03-12"].map(isOut)]).toEqual(["2026-03-09", true, false]);
});

test("a puzzle with no words has one result, whatever the language of the link or of the app", async () => {
  const app = await openTab();
  const idOpenedBy = (id) => app.ownAddress(app.readId(id)).id;
  expect(idOpenedBy("morpion_fr_2026-01-01")).toBe(MORPION);
  await playWrongly(await openPuzzle(app));
  app.chooseLanguage("fr");
  expect(app.dailyPuzzles("2026-01-01").map(({ id }) => id)).toContain(MORPION);
  expect(idOpenedBy("morpion_en_2026-01-06")).toBe("morpion_fr_2026-01-06");
});
