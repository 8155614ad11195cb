/** A tournament as the server sends it, and what the screens work out from it. */
import type {
  TournamentFormat,
  TournamentOutline,
  WholeTournament,
} from "../../../generated/group-operations";

export type Tournament = WholeTournament;
export type Outline = TournamentOutline;
export type Format = TournamentFormat;
export type Round = Tournament["rounds"][number];
export type Pairing = Round["pairings"][number];

export const MIN_ENTRANTS = 3;

export type Entrant = Omit<Tournament["standings"][number], "name"> & {
  name: string;
  /** Their line in the standings, from 1. Unlike a rank, it is never shared. */
  line: number;
  isMe: boolean;
};

/** Every entrant by seed, in the order of the standings. */
export type Entrants = ReadonlyMap<number, Entrant>;

/** What one pairing was for one of its players. */
export type Outcome = "won" | "lost" | "drawn" | "void" | "bye" | "playing";

export interface Encounter {
  round: Round;
  pairing: Pairing;
  outcome: Outcome;
  /** Their seed. Missing for a bye. */
  opponent?: number;
}

/** What parts those on equal points, in order. */
export const TIE_BREAKS = {
  ROUND_ROBIN: ["directEncounter", "sonnebornBerger", "wins"],
  SWISS: ["buchholz", "sonnebornBerger", "wins"],
  KNOCKOUT: [],
} as const;

/** For a Swiss, unless its organiser chooses. */
export function usualRoundCount(format: Format, players: number): number {
  return format === "ROUND_ROBIN" ? players - 1 + (players % 2) : Math.ceil(Math.log2(players));
}

/** After its first event, the stream leaves out the rounds that can no longer change. */
export function withEarlierRounds(sent: Tournament, known?: Tournament): Tournament {
  const skipped = (sent.rounds[0]?.number ?? 1) - 1;
  return { ...sent, rounds: [...(known?.rounds.slice(0, skipped) ?? []), ...sent.rounds] };
}

export const hasPodium = ({ status, isCalledOff }: Outline) => status === "FINISHED" && !isCalledOff;

export const ownEntrant = (entrants: Entrants) => [...entrants.values()].find(({ isMe }) => isMe);

export const pairingsInPlay = ({ rounds }: Tournament) =>
  rounds.at(-1)?.pairings.filter(({ result }) => !result) ?? [];

export function outcomeFor({ result }: Pairing, seat: number): Outcome {
  if (!result) return "playing";
  if (result === "FIRST_WON") return seat === 0 ? "won" : "lost";
  if (result === "SECOND_WON") return seat === 1 ? "won" : "lost";
  return ({ DRAWN: "drawn", VOID: "void", BYE: "bye" } as const)[result];
}

/** Each entrant's pairings by seed, oldest first. */
export function encountersOf({ rounds }: Tournament): Map<number, Encounter[]> {
  const bySeed = new Map<number, Encounter[]>();
  for (const round of rounds) {
    for (const pairing of round.pairings) {
      pairing.seeds.forEach((seed, seat) => {
        const own = bySeed.get(seed) ?? [];
        own.push({ round, pairing, outcome: outcomeFor(pairing, seat), opponent: pairing.seeds[1 - seat] });
        bySeed.set(seed, own);
      });
    }
  }
  return bySeed;
}
