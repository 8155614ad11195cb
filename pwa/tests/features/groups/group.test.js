import { describe, expect, test } from "vitest";
import { nextMatch } from "../../../src/features/groups/following/next-match";
import { standings } from "../../../src/features/groups/group";
import { planTables } from "../../../src/features/groups/page/table-plan";

const score = (played = 0, wins = 0, points = 0) => ({ played, wins, points });
const member = (name, allTime, evening = score()) => ({ playerId: name, name, ...allTime, evening });

describe("the standings", () => {
  const members = [
    member("New", score()),
    member("Loser", score(2, 0, 0), score(1, 0, 0)),
    member("Drawer", score(3, 0, 3)),
    member("Ada", score(1, 1, 3), score(1, 1, 3)),
    member("Bob", score(4, 1, 3)),
  ];
  const ranks = (period) => standings({ members }, period).map((row) => [row.member.name, row.rank]);

  test("go by points and then wins, share a rank, and end with those who have not played", () => {
    expect(ranks("allTime")).toEqual([
      ["Ada", 1],
      ["Bob", 1],
      ["Drawer", 3],
      ["Loser", 4],
      ["New", null],
    ]);
  });

  test("of the evening count only the evening", () => {
    expect(ranks("evening").slice(0, 3)).toEqual([
      ["Ada", 1],
      ["Loser", 2],
      ["New", null],
    ]);
  });

  test("call a bot account a bot, unless its name begins with that whole word", () => {
    const bots = ["Léa", "Botéa", "Robot Max"].map((name) => ({ ...member(name, score()), isProgram: true }));
    expect(standings({ members: bots }, "allTime").map((row) => row.member.name)).toEqual([
      expect.stringMatching(/^(Bot|Robot) Léa$/),
      expect.stringMatching(/^(Bot|Robot) Botéa$/),
      "Robot Max",
    ]);
  });

  test("tell two members of one name apart", () => {
    const twins = [member("Léa", score()), member("Léa", score())];
    expect(standings({ members: twins }, "allTime").map((row) => row.member.name)).toEqual([
      "Léa 1",
      "Léa 2",
    ]);
  });
});

describe("the match that a phone opens by itself", () => {
  const match = (id, people, status = "PLAYING") => ({
    id,
    status,
    players: people.map((playerId) => ({ playerId })),
  });
  const others = [match("first", ["a", "b"]), match("second", ["c", "d"])];
  const round = (...watchers) => ({ matchIds: ["first", "second"], watchers });

  function opened(group, { visited = [], awaited = [], isOnGroupPage = true } = {}) {
    const situation = {
      wasVisited: (id) => visited.includes(id),
      awaitedChallenges: new Set(awaited),
      isOnGroupPage,
    };
    return nextMatch({ myId: "me", ...group }, situation)?.id;
  }

  test("is the one in which it was seated, from any of the group's screens, and only once", () => {
    const group = { matches: [...others, match("mine", ["me", "e"])], myMatchId: "mine" };
    expect(opened(group, { isOnGroupPage: false })).toBe("mine");
    expect(opened(group, { visited: ["mine"] })).toBeUndefined();
  });

  test("is one to watch for whoever is left over, but not a second when the first ends", () => {
    expect(opened({ matches: others, round: round("me") })).toBe("first");
    const later = { matches: [match("first", ["a", "b"], "FINISHED"), others[1]], round: round("me") };
    expect(opened(later, { visited: ["first"] })).toBeUndefined();
  });

  test("is none for a latecomer", () => {
    expect(opened({ matches: others, round: round() })).toBeUndefined();
  });

  test("is a challenge only if it was accepted while its player waited on the group's page", () => {
    const group = { matches: [match("challenge", ["me", "a"])] };
    expect(opened(group, { awaited: ["challenge"] })).toBe("challenge");
    expect(opened(group)).toBeUndefined();
    expect(opened(group, { awaited: ["challenge"], isOnGroupPage: false })).toBeUndefined();
  });
});

test.each([
  [0, [2], 2, 0, 0],
  [1, [2], 2, 0, 1],
  [5, [2], 2, 2, 1],
  [5, [2, 3, 4], 4, 2, 0],
  [5, [2, 3, 4], 2, 2, 1],
  [32, [2, 3, 4, 5, 6, 7, 8], 8, 4, 0],
])("%i players of a game for %j, %i at most together, make %i tables and leave %i", (...row) => {
  const [players, seatCounts, tableSize, tables, leftOver] = row;
  expect(planTables(players, seatCounts, tableSize)).toEqual({ tables, leftOver, isSolitary: false });
});

test("one player plays alone where the game allows it", () => {
  expect(planTables(1, [1, 2, 3], 3).isSolitary).toBe(true);
});
