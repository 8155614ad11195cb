import { expect, test } from "vitest";
import { shiftDate, skipTime } from "../../support/browser";
import { expectState } from "../../support/hosts";
import { openPuzzle, openTab, solutionOf } from "./support";

const TIMED = "lettres-sup_en_2026-01-02";
const HOUR = 3_600_000;

async function started(app) {
  const runner = await openPuzzle(app, TIMED);
  await runner.startClock();
  return runner;
}

test("the clock waits for the player, then ends the attempt", async () => {
  const app = await openTab();
  const runner = await openPuzzle(app, TIMED);
  const [word] = await solutionOf(app, TIMED);
  await skipTime(5000);
  expect([runner.clock(), await runner.play(word)]).toEqual([0, false]);
  await runner.startClock();
  expect(await runner.play(word, { isQuiet: true })).toBe(true);
  shiftDate(1000 * runner.state.value.puzzle.seconds);
  await skipTime(1000);
  await expectState(runner, { attempt: { isFinished: true } });
  expect(app.puzzleResult(TIMED).moves).toEqual([word, "time"]);
});

test("a reload gives no fresh time, even with the device's clock set back", async () => {
  const before = await started(await openTab());
  await skipTime(20_000);
  before.close();
  shiftDate(-HOUR);
  const runner = await openPuzzle(await openTab(), TIMED);
  expect(runner.clock()).toBeGreaterThan(18_000);
  await skipTime(10_000);
  expect(runner.clock()).toBeGreaterThan(28_000);
});

test("time runs while the phone sleeps, and a move that comes too late does not count", async () => {
  const app = await openTab();
  const runner = await started(app);
  const [word] = await solutionOf(app, TIMED);
  shiftDate(HOUR);
  expect(await runner.play(word)).toBe(false);
  expect(app.puzzleResult(TIMED).moves).toEqual(["time"]);
  await runner.startAgain();
  expect(runner.clock()).toBe(0);
});
