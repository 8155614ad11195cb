/** A helping hand: a head start for one seat, or hints for one seat alone. */

export const HEAD_START_SIZES = ["small", "medium", "large"] as const;

export type HeadStartSize = (typeof HEAD_START_SIZES)[number];

export interface HeadStart {
  seat: number;
  size: HeadStartSize;
}

export interface HelpingHand {
  headStart: HeadStart | null;
  /** The one seat that may ask for hints. Null if all may, or none. */
  hintsSeat: number | null;
}

/** From the options of a save, an online match or an invitation. */
export function headStartIn(options: unknown): HeadStart | null {
  const { headStart, headStartSeat } = (options ?? {}) as {
    headStart?: HeadStartSize;
    headStartSeat?: number;
  };
  return headStart ? { size: headStart, seat: headStartSeat ?? 0 } : null;
}

export function optionsOfHeadStart(headStart: HeadStart | null): Record<string, string | number> {
  return headStart ? { headStart: headStart.size, headStartSeat: headStart.seat } : {};
}

/** The options of a rematch, in which everyone moves up a seat, and the head start with its player. */
export function rotatedOptions(options: Record<string, unknown>, seats: number): Record<string, unknown> {
  const headStart = headStartIn(options);
  return headStart ? { ...options, headStartSeat: (headStart.seat + seats - 1) % seats } : options;
}
