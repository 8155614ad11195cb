import { describe, expect, test } from "vitest";
import { formatPoints } from "../../../src/features/groups/tournaments/describe";
import { bracketOf } from "../../../src/features/groups/tournaments/results/ties";
import {
  encountersOf,
  usualRoundCount,
  withEarlierRounds,
} from "../../../src/features/groups/tournaments/tournament";

const pairing = (seeds, result, isReplay = false) => ({ seeds, result, isReplay });

describe("the bracket of five", () => {
  const byes = [pairing([2], "BYE"), pairing([3], "BYE")];
  const drawn = [pairing([1], "BYE"), pairing([5, 4], "DRAWN"), ...byes];
  const bracket = (rounds, eliminated = {}) =>
    bracketOf({
      roundCount: 3,
      rounds: rounds.map((pairings) => ({ pairings })),
      standings: [1, 2, 3, 4, 5].map((seed) => ({ seed, eliminatedIn: eliminated[seed] ?? null })),
    });
  const lineUps = (rounds) => rounds.map((ties) => ties.map(({ seeds }) => seeds));

  test("sends byes on at once, and nobody from a match that is being replayed", () => {
    const rounds = bracket([[...drawn, pairing([4, 5], null, true)]]);
    expect(lineUps(rounds)).toEqual([
      [[1], [4, 5], [2], [3]],
      [
        [1, null],
        [2, 3],
      ],
      [[null, null]],
    ]);
    expect(rounds[0][1].pairings.map(({ isReplay }) => isReplay)).toEqual([false, true]);
  });

  test("keeps each player on the side from which they came, whoever has the first seat", () => {
    const first = [...drawn, pairing([4, 5], "DRAWN", true)];
    const rounds = bracket([first, [pairing([4, 1], "FIRST_WON"), pairing([3, 2], null)]], { 5: 1, 1: 2 });
    expect(lineUps(rounds).slice(1)).toEqual([
      [
        [1, 4],
        [2, 3],
      ],
      [[4, null]],
    ]);
    expect(rounds[2][0].winner).toBeNull();
  });
});

test("a pairing is read from each player's side", () => {
  const pairings = [pairing([1, 2], "SECOND_WON"), pairing([3], "BYE")];
  const read = [...encountersOf({ rounds: [{ pairings }] })].map(([seed, [own]]) => [
    seed,
    own.outcome,
    own.opponent,
  ]);
  expect(read).toEqual([
    [1, "lost", 2],
    [2, "won", 1],
    [3, "bye", undefined],
  ]);
});

test("the form counts rounds as the server does", () => {
  expect([3, 4, 5, 256].map((players) => usualRoundCount("ROUND_ROBIN", players))).toEqual([3, 3, 5, 255]);
  expect([3, 4, 5, 256].map((players) => usualRoundCount("KNOCKOUT", players))).toEqual([2, 2, 3, 8]);
});

test("points are written with fractions", () => {
  expect([0, 0.5, 1, 2.25, 10.75].map(formatPoints)).toEqual(["0", "½", "1", "2¼", "10¾"]);
});

test("the rounds that the stream leaves out are kept, and the others are replaced", () => {
  const withRounds = (game, ...numbers) => ({ rounds: numbers.map((number) => ({ number, game })) });
  const games = (sent, known) => withEarlierRounds(sent, known).rounds.map(({ game }) => game);
  const known = withRounds("old", 1, 2, 3);
  expect(games(withRounds("new", 3, 4), known)).toEqual(["old", "old", "new", "new"]);
  expect(games(withRounds("new", 1, 2, 3), known)).toEqual(["new", "new", "new"]);
  expect(games(withRounds("new"), undefined)).toEqual([]);
});
