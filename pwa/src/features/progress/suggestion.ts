import type { Level } from "../../contracts/host";
import { dateOfPuzzle, LEVELS, type Progress } from "../../hosts/progress/progress";
import { DAY_MS } from "../../lib/durations";

export type Suggestion =
  { kind: "puzzles" } | { kind: "match"; game: string; level: Level } | { kind: "endless" };

/** The level above the strongest that was beaten. Undefined once master has been. */
const nextLevel = (stamps: readonly Level[]) =>
  LEVELS[Math.max(-1, ...stamps.map((each) => LEVELS.indexOf(each))) + 1];

/** One thing to try. `games` are in the shelf's order, the shortest first. */
export function suggest(progress: Progress, games: readonly string[], today: string): Suggestion {
  if (!Object.keys(progress.dailies).some((id) => dateOfPuzzle(id) === today)) return { kind: "puzzles" };
  const steps = games.flatMap((game) => {
    const level = nextLevel(progress.games[game]?.stamps ?? []);
    return level ? { kind: "match" as const, game, level } : [];
  });
  // The next level of each game that has a stamp takes turns, day by day, with one new game.
  const newGame = steps.find(({ level }) => level === LEVELS[0]);
  const choices = steps.filter((step) => step === newGame || step.level !== LEVELS[0]);
  return choices[(Date.parse(today) / DAY_MS) % choices.length] ?? { kind: "endless" };
}
