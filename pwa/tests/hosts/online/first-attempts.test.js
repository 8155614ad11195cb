import { expect, test } from "vitest";
import { ReadPuzzleResults } from "../../../src/generated/puzzle-operations";
import { network, openTab, reload, skipTime } from "../../support/browser";
import { createPlayer, openTabAs } from "../../support/players";

const DAY_MS = 86_400_000;
const donjonOf = (daysAgo) =>
  `donjon_fr_${new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10)}`;

async function modulesOf(tab) {
  const app = await tab;
  const results = await import("../../../src/hosts/progress/puzzle-results");
  const sender = await import("../../../src/hosts/online/first-attempts");
  const figures = { game: "donjon", grade: 1, par: 10, isLowerBetter: false };
  return {
    ...results,
    ...sender,
    /** The score and the success are lies, which the server must not believe. */
    record: (id, moves = []) =>
      results.recordPuzzleResult({ id, moves, score: 99, isSolved: true, ...figures }),
    mine: async (id) => (await app.callApi(ReadPuzzleResults, { id })).mine,
    unsentIds: () => results.unsentAttempts().flatMap(({ id, date }) => (date ? [id] : [])),
  };
}

test("a device with no player sends nothing", async () => {
  const phone = await modulesOf(openTab());
  phone.record(donjonOf(0));
  await phone.sendFirstAttempts();
  expect(network.count("SendFirstAttempt") + network.count("CreatePlayer")).toBe(0);
  expect(phone.unsentIds()).toHaveLength(1);
});

test("attempts made offline outlive a reload and a lost answer, and the server sets their result", async () => {
  const ids = [donjonOf(3), donjonOf(0)];
  let phone = await modulesOf(openTabAs(await createPlayer("Ada")));
  network.cut();
  phone.keepFirstAttemptsSent();
  for (const id of [...ids, "donjon_fr_g1_v1_a"]) phone.record(id);

  phone = await modulesOf(reload());
  network.restore();
  network.unanswered.add("SendFirstAttempt");
  await phone.sendFirstAttempts();
  expect(phone.unsentIds()).toEqual(ids);
  await skipTime(60_000);
  await expect.poll(phone.unsentIds).toEqual([]);
  expect(network.callsOf("SendFirstAttempt").map(({ id }) => id)).toEqual([ids[0], ...ids]);
  expect(await phone.mine(ids[0])).toEqual({ outcome: "GIVEN_UP", score: 0 });
});

test("a day that has not begun waits, an illegal move is dropped, and neither holds the others up", async () => {
  const phone = await modulesOf(openTabAs(await createPlayer("Ada")));
  phone.record(donjonOf(-5));
  phone.record(donjonOf(3), ["nonsense"]);
  phone.record(donjonOf(0));
  await phone.sendFirstAttempts();
  expect(phone.unsentIds()).toEqual([donjonOf(-5)]);
  expect(await phone.mine(donjonOf(3))).toBeNull();
  expect(await phone.mine(donjonOf(0))).not.toBeNull();
});
