import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { suggest } from "../../../src/features/progress/suggestion";
import { decodeProgress, encodeProgress } from "../../../src/hosts/progress/format";
import { localDay, mergeProgress, NO_PROGRESS } from "../../../src/hosts/progress/progress";
import { openTab, reload, store, stored } from "../../support/browser";
import { attempt, everyDay, fillStorage, FORMAT_1, part, PUZZLE, setClock } from "./support";

const TIES = JSON.parse(readFileSync("tests/hosts/progress/fixtures/ties.json", "utf8"));
const KEY = "progress-1/device";

describe("merging", () => {
  test("is commutative, associative and idempotent", () => {
    let seed = 17;
    const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
    const pick = (choices) => choices[below(choices.length)];
    const anyProgress = () =>
      decodeProgress(
        part({
          games: {
            [pick(["donjon", "morpion"])]: {
              stamps: [pick(["easy", "medium", "master"])],
              bestScore: below(3),
              puzzleGrade: below(4),
              bestPuzzleScore: below(3),
            },
          },
          matchDays: [`2026-01-0${1 + below(3)}`],
          puzzleDays: [`2026-01-0${1 + below(3)}`],
          dailies: {
            [pick([PUZZLE, PUZZLE, "donjon_en_2026-01-01"])]: [2, 2, 2, 2, 2, 3].map(
              (count, index) => below(count) + Number(index === 1),
            ),
          },
        }),
      );
    const text = (progress) => JSON.stringify(encodeProgress(progress));
    for (let round = 0; round < 500; round++) {
      const [one, two, three] = [anyProgress(), anyProgress(), anyProgress()];
      const both = mergeProgress(one, two);
      expect(text(mergeProgress(two, one))).toBe(text(both));
      expect(text(mergeProgress(both, three))).toBe(text(mergeProgress(one, mergeProgress(two, three))));
      expect(text(mergeProgress(both, two))).toBe(text(both));
    }
  });

  test("chooses the first attempt as the service does", () => {
    for (const { one, other, merged } of TIES) {
      const sides = [one, other].map((row) => decodeProgress(part({ dailies: { [PUZZLE]: row } })));
      expect(encodeProgress(mergeProgress(...sides)).dailies).toEqual({ [PUZZLE]: merged });
    }
  });

  test("ten years of three puzzles and a match a day take under 750,000 characters", () => {
    expect(JSON.stringify(everyDay(3653)).length).toBeLessThan(750_000);
  });
});

describe("the device's store", () => {
  test("opens format 1 whole", async () => {
    store(KEY, FORMAT_1);
    const app = await openTab();
    expect(encodeProgress(app.progress.value)).toEqual(FORMAT_1);
    expect(app.puzzleResult("morpion_en_2026-01-01")).toMatchObject({
      date: "2026-01-01",
      grade: 2,
      score: 4,
      par: 3,
      isLowerBetter: true,
      isSolved: false,
    });
  });

  test("keeps the first attempt through midnight, a new time zone and a clock set back", async () => {
    let app = await openTab();
    setClock("2026-01-01T23:59:59Z");
    app.recordPuzzleResult(attempt({ score: 5, moves: ["A1"] }));
    setClock("2026-01-02T00:00:01Z");
    app.recordPuzzleResult(attempt({ score: 20 }));
    app = await reload();
    setClock("2026-01-02T00:00:02Z", 600);
    app.recordPuzzleResult(attempt({ score: 30, isSolved: true }));
    setClock("2026-01-01T08:00:00Z");
    app.recordPuzzleResult(attempt({ score: 40 }));

    expect(app.puzzleResults()).toMatchObject([
      { score: 5, isSolvedAtFirst: false, isSolved: true, moves: ["A1"] },
    ]);
    expect(app.progress.value.puzzleDays).toEqual(["2026-01-01", "2026-01-02"]);
    expect(app.progress.value.games.donjon).toMatchObject({ puzzleGrade: 1, bestPuzzleScore: 5 });
    expect(app.unsentAttempts()).toEqual([{ id: PUZZLE, date: "2026-01-01", moves: ["A1"] }]);
    app.markAttemptSent(PUZZLE);
    expect(app.unsentAttempts()).toEqual([]);
  });

  test("a day is that of the device's time zone", () => {
    setClock("2026-03-01T11:00:00Z", -13 * 60);
    expect(localDay(Date.now())).toBe("2026-03-02");
    setClock("2026-03-01T07:59:59Z", 8 * 60);
    expect(localDay(Date.now())).toBe("2026-02-28");
  });

  test("two tabs that have not heard of each other lose nothing, and count a puzzle once", async () => {
    const [one, other] = [await openTab(), await openTab()];
    one.recordPuzzleResult(attempt({ score: 5 }));
    other.recordPuzzleResult(attempt({ score: 9 }));
    const lost = stored(KEY);
    one.countDayPlayed();
    // As if the other tab had read before that write, and written after it.
    store(KEY, lost);
    dispatchEvent(new StorageEvent("storage", { key: `ardoise/${KEY}`, newValue: "changed" }));
    const app = await reload();
    expect(app.puzzleResults()).toMatchObject([{ score: 5 }]);
    expect(app.progress.value.matchDays).toHaveLength(1);
  });

  test("endless puzzles take bounded room, and push out no daily one", async () => {
    const app = await openTab();
    app.recordPuzzleResult(attempt());
    const endless = (number) => `donjon_fr_g1_v1_${number}`;
    for (let number = 0; number <= 100; number++) {
      setClock(1_800_000_000_000 - number * 1000);
      app.recordPuzzleResult(attempt({ id: endless(number), score: number === 0 ? 50 : 1 }));
    }
    expect(app.puzzleResults()).toHaveLength(101);
    expect([0, 1, 100].map((number) => app.puzzleResult(endless(number))?.score)).toEqual([undefined, 1, 1]);
    expect(app.unsentAttempts()[0].id).toBe(PUZZLE);
    expect(Object.keys(stored(KEY).dailies)).toEqual([PUZZLE]);
    expect(stored(KEY).games.donjon.bestPuzzleScore).toBe(50);
  });

  test("a full storage is reported, and the next write that succeeds has everything", async () => {
    const app = await openTab();
    const makeRoom = fillStorage();
    app.recordPuzzleResult(attempt());
    expect(app.isProgressUnstored.value).toBe(true);
    expect(app.puzzleResult(PUZZLE)).toBeDefined();
    makeRoom();
    app.countDayPlayed();
    expect(app.isProgressUnstored.value).toBe(false);
    expect((await reload()).puzzleResult(PUZZLE)).toBeDefined();
  });

  test("a stored value that cannot be read is kept aside", async () => {
    store(KEY, { ...FORMAT_1, matchDays: 7 });
    (await openTab()).countDayPlayed();
    expect(stored(`${KEY}/damaged`).dailies).toEqual(FORMAT_1.dailies);
    expect(stored(KEY).matchDays).toHaveLength(1);
  });
});

test("the suggestion is today's puzzles, then a next level or a new game, then more puzzles", () => {
  const games = ["morpion", "architecte", "pair-impair"];
  const after = (stamps, today) => {
    const entries = Object.entries(stamps).map(([game, levels]) => [game, { stamps: levels }]);
    return suggest(
      { games: Object.fromEntries(entries), dailies: { [`donjon_fr_${today}`]: {} } },
      games,
      today,
    );
  };
  expect(suggest(NO_PROGRESS, games, "2026-01-01")).toEqual({ kind: "puzzles" });
  expect(["2026-01-01", "2026-01-02"].map((today) => after({ morpion: ["medium"] }, today))).toEqual([
    { kind: "match", game: "morpion", level: "master" },
    { kind: "match", game: "architecte", level: "easy" },
  ]);
  const mastered = Object.fromEntries(games.map((game) => [game, ["master"]]));
  expect(after(mastered, "2026-01-01")).toEqual({ kind: "endless" });
});
