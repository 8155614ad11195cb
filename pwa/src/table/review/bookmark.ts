/** Where a review stood when its player left it to try a move again, so that it need not be worked out anew. */
import type { TurningPoint } from "../../contracts/review";
import { interfaceLanguage } from "../../lib/language";

export interface Bookmark {
  point: TurningPoint;
  points: readonly TurningPoint[];
}

let latest: { key: string; bookmark: Bookmark } | undefined;

const keyOf = (matchId: string) => `${matchId} ${interfaceLanguage.value}`;

export function leaveBookmark(matchId: string, bookmark: Bookmark): void {
  latest = { key: keyOf(matchId), bookmark };
}

/** It is given once. */
export function takeBookmark(matchId: string): Bookmark | undefined {
  const found = latest?.key === keyOf(matchId) ? latest.bookmark : undefined;
  latest = undefined;
  return found;
}
