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

test("a friend's score is still there for whoever comes back by the list", async () => {
  const app = await openTab();
  history.replaceState(null, "", `/puzzles/${MORPION}?beat=4`);
  expect(app.friendScoreFor(MORPION)).toBe(4);
  history.replaceState(null, "", `/puzzles/${MORPION}`);
  expect([MORPION, "donjon_en_2026-01-01"].map(app.friendScoreFor)).toEqual([4, undefined]);
});

test("a friend's pile is solved by beating the friend, and earns no grade", async () => {
  const app = await openTab();
  const id = "donjon_en_sent_f11080305170213090712180619101516";
  const puzzle = { id, game: "donjon", name: "Solo Dungeon", grade: 2, par: 15, target: 7, goal: {} };
  const ended = (score, friendScore) =>
    app.againstFriend({ puzzle, attempt: { score, isFinished: true, isSolved: score >= 7 } }, friendScore);
  const verdicts = [ended(3, 2), ended(2, 2), ended(9, 12)].map(({ attempt }) => attempt.isSolved);
  expect(verdicts).toEqual([true, false, false]);
  expect(ended(3, 2).puzzle.goal.detail).toMatch(/more than 2\spoints/);

  const result = app.recordPuzzleResult({
    ...puzzle,
    score: 3,
    isSolved: true,
    isLowerBetter: false,
    moves: [],
  });
  expect(app.progress.value.games.donjon.puzzleGrade).toBe(0);
  expect(app.sharedLines(puzzle, result)).toMatch(
    /^Ardoise · Solo Dungeon\n3\spoints · Master:\s15\n\S+beat=3$/,
  );
});

test("the first figure of a result says what is counted", async () => {
  const app = await openTab();
  const puzzle = { game: "bataille-navale", isProved: true, isLowerBetter: true, par: 0, target: 4 };
  const figures = (attempt) => app.describeFigures({ puzzle, attempt }).replaceAll("\u00a0", " ");
  expect(figures({ score: 1, isSolved: true })).toBe("1 miss · Target: 4 · Best: 0");
  expect(figures({ score: 5, isSolved: false })).toBe("Target: 4 misses · Best: 0");
});
