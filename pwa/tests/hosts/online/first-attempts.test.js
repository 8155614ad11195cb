/** These tests' server has no worker to replay an attempt. tests/browser sends one to a server that has. */
import { expect, test } from "vitest";
import { network, openTab, reload, skipTime } from "../../support/browser";
import { createPlayer, openTabAs } from "../../support/players";

/** The server refuses them at once, since their days are far off. */
const [FIRST, SECOND] = ["donjon_fr_2999-01-01", "donjon_fr_2999-01-02"];

function answerWith(result) {
  network.rewrite = () => JSON.stringify({ data: { result } });
}

const problem = (problemCode, facts = {}) => ({ __typename: "Problem", problemCode, detail: "", facts });
const sentIds = () => network.callsOf("SendFirstAttempt").map(({ id }) => id);

async function phoneOf(tab) {
  await tab;
  const results = await import("../../../src/hosts/progress/puzzle-results");
  const sender = await import("../../../src/hosts/online/first-attempts");
  const figures = { game: "donjon", grade: 1, par: 10, isLowerBetter: false, score: 4, isSolved: false };
  return {
    ...sender,
    record: (id, moves = ["A1"]) => results.recordPuzzleResult({ id, moves, ...figures }),
    unsentIds: () => results.unsentAttempts().flatMap(({ id, date }) => (date ? [id] : [])),
  };
}

test("a device with no player sends nothing", async () => {
  const phone = await phoneOf(openTab());
  phone.record(FIRST);
  await phone.sendFirstAttempts();
  expect(network.count("SendFirstAttempt") + network.count("CreatePlayer")).toBe(0);
  expect(phone.unsentIds()).toEqual([FIRST]);
});

test("first attempts at daily puzzles outlive a reload and a lost answer, and are then sent no more", async () => {
  let phone = await phoneOf(openTabAs(await createPlayer("Ada")));
  network.cut();
  phone.keepFirstAttemptsSent();
  for (const id of [FIRST, SECOND, "donjon_fr_g1_v1_a"]) phone.record(id);
  phone.record(FIRST, ["B2"]);
  await phone.sendFirstAttempts();

  phone = await phoneOf(reload());
  network.restore();
  network.unanswered.add("SendFirstAttempt");
  answerWith({ __typename: "PuzzleAttempt" });
  await phone.sendFirstAttempts();
  expect(phone.unsentIds()).toEqual([FIRST, SECOND]);
  await skipTime(60_000);
  await expect.poll(phone.unsentIds).toEqual([]);
  await phone.sendFirstAttempts();
  const calls = [FIRST, FIRST, SECOND].map((id) => ({ id, moves: ["A1"] }));
  expect(network.callsOf("SendFirstAttempt")).toEqual(calls);
});

test("an attempt waits for its day and for a busy server, and is dropped only for an illegal move", async () => {
  const phone = await phoneOf(openTabAs(await createPlayer("Ada")));
  phone.record(FIRST);
  phone.record(SECOND);
  await phone.sendFirstAttempts();
  expect(sentIds()).toEqual([FIRST, SECOND]);

  answerWith(problem("PUZZLE_BUSY"));
  await phone.sendFirstAttempts();
  expect(phone.unsentIds()).toEqual([FIRST, SECOND]);

  answerWith(problem("CELL_TAKEN", { moveNumber: 1 }));
  await phone.sendFirstAttempts();
  expect(phone.unsentIds()).toEqual([]);
});
