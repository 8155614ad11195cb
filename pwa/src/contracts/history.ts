/** One step of a match, as a review or "while you were away" lists it. */
export interface HistoryItem {
  seat: number | null;
  /** Null if it is a secret, or if nobody moved. */
  move: string | null;
  /** Set if the step is the referee's doing and not a move. */
  ruling?: { type: "taken-back"; seat: number } | { type: "timed-out" | "claimed"; seats: readonly number[] };
}
