import { expect, test } from "vitest";
import { MORPION, openPuzzle, openTab, playAll, playWrongly, solutionOf } from "./support";

test("the shared lines tell of the first attempt, and hold no move", async () => {
  const app = await openTab();
  const runner = await openPuzzle(app);
  const lines = () => app.sharedLines(runner.state.value.puzzle, app.puzzleResult(MORPION)).split("\n");
  await playWrongly(runner);
  await runner.startAgain();
  await playAll(runner, await solutionOf(app));
  expect(lines()).toEqual([
    `Ardoise · ${runner.state.value.puzzle.name} · Jan 1, 2026`,
    "★★☆ Solved on a later try",
    `${location.origin}/puzzles/${MORPION}`,
  ]);
});

test("a friend's score is a whole number, and nothing else is read from the link", async () => {
  const app = await openTab();
  const read = (text) => {
    history.replaceState(null, "", `/puzzles/${MORPION}?beat=${encodeURIComponent(text)}`);
    return app.numberInQuery("beat");
  };
  expect(["12", "0", "-4", "12).", "12 !"].map(read)).toEqual([12, 0, -4, 12, 12]);
  const refused = ["", "you lose", "12abc", "1.5", "1e9", "1234567", "<b>1</b>"];
  expect(refused.map(read)).toEqual(refused.map(() => undefined));
});
