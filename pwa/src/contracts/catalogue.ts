/** What the app knows of a game before it loads that game's code. */
import type { ComponentType } from "preact";

export type OptionValue = string | number | boolean | null | readonly string[];

/** One option of a game, with its default and the values that it allows. */
export interface OptionSpec {
  name: string;
  default: OptionValue;
  minimum: number | null;
  maximum: number | null;
  choices: string[] | null;
  isNullable: boolean;
  /** For a list: what it may hold. */
  items?: { choices: string[]; shortest: number; longest: number };
}

/** A game as schema/games.json describes it. Its options are in `OPTION_SPECS`. */
export interface CatalogueEntry {
  id: string;
  /** By language. */
  names: Partial<Record<string, string>>;
  /** Each number of players that it allows. */
  seats: number[];
  traits: string[];
}

/** What a game's sentence files export as `cover`. It may also hold words for the illustration. */
export interface CoverSentences {
  blurb: string;
}

/** What a game's `cover.tsx` exports. It is part of the first screen, so it stays tiny. */
export interface Cover<Sentences extends CoverSentences = CoverSentences> {
  /** The illustration: SVG content for a 120 × 80 box. */
  Art: ComponentType<{ say: Sentences }>;
  /** The usual length of a match of two. The list of games starts with the shortest. */
  minutes: number;
  /** What each player after the second adds, in a game where more players make a longer match. */
  minutesPerExtraPlayer?: number;
  /** The length of a short version, in a game whose options offer one. */
  shortMinutes?: number;
  /** Its scores, in a match and in a puzzle, are worth keeping as personal bests. */
  hasBestScore?: boolean;
  /** From this age a child can play unaided. docs/playing/choosing-a-game.md says how to judge it. */
  age: number;
}

export interface GameInfo extends CatalogueEntry, Cover {
  readonly say: CoverSentences;
}
