import { expect, test } from "vitest";
import { store, stored } from "../../support/browser";
import { CoreWorker, sendToCore } from "../../support/core";
import { expectState } from "../../support/hosts";
import { MORPION, openPuzzle, openTab, playAll, playWrongly, solutionOf, withoutPauses } from "./support";

test("an attempt outlives a reload, and its result is stored before the replies are shown", async () => {
  let app = await openTab();
  const [first] = await solutionOf(app);
  const before = await openPuzzle(app);
  await playAll(before, [first]);
  before.close();

  app = await openTab();
  const runner = await openPuzzle(app);
  expect(runner.state.value.attempt).toEqual(before.state.value.attempt);
  const resultsDuringReplies = [];
  runner.state.watch(({ passingIndex }) => {
    if (passingIndex !== undefined) resultsDuringReplies.push(app.puzzleResult(MORPION)?.isSolved);
  });
  await playWrongly(runner);
  expect(new Set(resultsDuringReplies)).toEqual(new Set([false]));
});

test("a refused move and a double tap cost nothing", async () => {
  const app = await openTab();
  const runner = await openPuzzle(app);
  expect(await runner.play("Z99")).toBe(false);
  expect(runner.state.value.refusal.detail).toContain("Z99");
  const [first] = await solutionOf(app);
  const taps = Promise.all([runner.play(first), runner.play(first)]);
  expect(await withoutPauses(runner, taps)).toEqual([true, false]);
  expect(runner.state.value.stored.moves).toEqual([first]);
  expect(runner.state.value.refusal).toBeUndefined();
  expect(app.puzzleResults()).toEqual([]);
});

test.each([
  ["a wrong move", (runner) => playWrongly(runner).then(runner.startAgain)],
  ["the solution", (runner) => runner.showSolution().then(runner.startAgain)],
  ["starting again", (runner, [first]) => playAll(runner, [first]).then(runner.startAgain)],
])("after %s the result stays that of the first attempt, and is then marked solved", async (_, fail) => {
  const app = await openTab();
  const [runner, solution] = [await openPuzzle(app), await solutionOf(app)];
  await fail(runner, solution);
  const first = app.puzzleResult(MORPION);
  expect(first).toMatchObject({ isSolved: false, isSolvedAtFirst: false });
  await playAll(runner, solution);
  expect(app.puzzleResults()).toEqual([{ ...first, isSolved: true }]);
});

test("watching the solution to its end solves nothing, and takes no move", async () => {
  const app = await openTab();
  const runner = await openPuzzle(app);
  await runner.showSolution();
  expect(await runner.play(runner.state.value.solution.moves[0])).toBe(false);
  await runner.stepSolution(Infinity);
  expect(runner.state.value).toMatchObject({ attempt: { isSolved: true }, solution: { step: 3 } });
  expect(app.puzzleResult(MORPION).isSolved).toBe(false);
});

test("a finished attempt is still there after a look at the solution", async () => {
  const app = await openTab();
  const runner = await openPuzzle(app);
  await playWrongly(runner);
  const { attempt } = runner.state.value;
  await runner.showSolution();
  expect((await openPuzzle(app)).state.value.attempt).toEqual(attempt);
});

test("a tab that has fallen behind follows the other, and plays nothing over its moves", async () => {
  const app = await openTab();
  const [one, other] = [await openPuzzle(app), await openPuzzle(await openTab())];
  const [first, ...rest] = await solutionOf(app);
  await playAll(one, [first]);
  expect(await other.play(other.state.value.attempt.legalMoves[0])).toBe(false);
  expect(other.state.value).toMatchObject({ refusal: { code: "MOVED_ON" }, stored: { moves: [first] } });

  await playAll(other, rest);
  dispatchEvent(new Event("storage"));
  await expectState(one, { attempt: { isSolved: true } });
  expect((await openTab()).puzzleResults()).toMatchObject([{ isSolvedAtFirst: true }]);
});

test("stored moves that are no longer legal give a new attempt, and a core that fails erases none", async () => {
  const app = await openTab();
  const key = `puzzle-attempt/${MORPION}`;
  store(key, { ...app.freshAttempt(), moves: ["Z99"] });
  CoreWorker.respond = () => ({ lacksDictionary: true });
  expect((await openPuzzle(app)).state.value.detail).toContain("needs the English dictionary");
  expect(stored(key).moves).toEqual(["Z99"]);
  CoreWorker.respond = sendToCore;
  expect((await openPuzzle(app)).state.value.stored).toMatchObject({ number: 2, moves: [] });
});

test("finished attempts make room before one that is under way", async () => {
  const app = await openTab();
  const attempt = { ...app.freshAttempt(), moves: ["A1"] };
  app.storeAttempt("begun", attempt);
  for (let number = 1; number <= app.MOST_ATTEMPTS; number++)
    app.storeAttempt(`finished ${number}`, { ...attempt, isFinished: true });
  const keys = app.storedAttempts().map(({ key }) => key);
  expect(keys).toHaveLength(app.MOST_ATTEMPTS);
  expect(keys.slice(-2)).toEqual(["finished 2", "begun"]);
});
