/** A knockout's rounds as a bracket, with those that are still to come. */
import { outcomeFor, type Pairing, type Tournament } from "../tournament";

/** One place of the bracket. The winners of each two meet in the next round. */
export interface Tie {
  /** From the top. One alone has a bye, and null is someone who is not known yet. */
  seeds: (number | null)[];
  /** Its match, then any replay. */
  pairings: Pairing[];
  /** The seed that goes on, once that is known. */
  winner: number | null;
}

/** One pairing by itself, in any format. */
export function tieOf(pairing: Pairing): Tie {
  const winner = pairing.seeds.find((_, seat) => outcomeFor(pairing, seat) === "won") ?? null;
  return { seeds: pairing.seeds, pairings: [pairing], winner };
}

/** By round, then from the top. */
export function bracketOf({ rounds, roundCount, standings }: Tournament): Tie[][] {
  const eliminatedIn = new Map(standings.map((row) => [row.seed, row.eliminatedIn]));
  const bracket: Tie[][] = [];
  for (let index = 0; index < (roundCount ?? 0); index++) {
    const pairings = rounds[index]?.pairings ?? [];
    const qualified = bracket.at(-1)?.map(({ winner }) => winner);
    const lineUps = qualified
      ? qualified.flatMap((_, place) => (place % 2 ? [] : [qualified.slice(place, place + 2)]))
      : pairings
          .filter(({ isReplay }) => !isReplay)
          .map(({ seeds }) => [...seeds].sort((one, other) => one - other));
    bracket.push(
      lineUps.map((seeds) => {
        const left = seeds.filter((seed) => seed === null || eliminatedIn.get(seed) !== index + 1);
        return {
          seeds,
          pairings: pairings.filter((pairing) => pairing.seeds.some((seed) => seeds.includes(seed))),
          winner: left.length === 1 ? (left[0] ?? null) : null,
        };
      }),
    );
  }
  return bracket;
}
