import { useState } from "preact/hooks";
import type { HeadStartSize } from "../../../contracts/helping-hand";
import { hasHeadStart } from "../../../ui/head-starts";

/** Someone who could be given a helping hand. */
export interface Candidate<Id> {
  id: Id;
  name: string;
  isBot?: boolean;
}

interface Wish<Id> {
  id: Id | null;
  size: HeadStartSize | null;
  hasHints: boolean;
}

export type HelpingHandForm<Id> = ReturnType<typeof useHelpingHand<Id>>;

/** What a form says of the helping hand. A choice that no longer fits the players counts for nothing. */
export function useHelpingHand<Id>(gameId: string, candidates: readonly Candidate<Id>[]) {
  const offersHeadStart = hasHeadStart(gameId);
  const [wish, setWish] = useState<Wish<Id>>({ id: null, size: "medium", hasHints: !offersHeadStart });
  const people = candidates.filter(({ isBot }) => !isBot);
  // Someone alone among bots has the hints anyway.
  const mayHaveHints = people.length > 1 ? people : [];
  const offered = offersHeadStart && candidates.length > 1 ? candidates : mayHaveHints;
  const chosen = offered.find(({ id }) => id === wish.id) ?? null;
  const offersHints = chosen !== null && mayHaveHints.includes(chosen);
  const size = chosen && offersHeadStart ? wish.size : null;
  const hasHints = offersHints && wish.hasHints;
  return {
    gameId,
    offered,
    chosen,
    offersHeadStart,
    offersHints,
    size,
    hasHints,
    /** Who gets a head start, hints or both. Null if nothing is given. */
    helped: size || hasHints ? chosen : null,
    change: (part: Partial<Wish<Id>>) => setWish({ ...wish, ...part }),
  };
}
