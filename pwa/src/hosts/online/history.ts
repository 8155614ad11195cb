import type { HistoryItem } from "../../contracts/history";
import type { RefereeEvent } from "../../generated/match-operations";

interface ApiStep {
  seat?: number | null;
  move?: string | null;
  events: RefereeEvent[];
}

/** The server tells a claim as a timeout, in a step that has the seat of whoever claimed. */
function rulingIn(events: readonly RefereeEvent[], seat: number | null): HistoryItem["ruling"] {
  for (const event of events) {
    if (event.__typename === "TakenBack") return { type: "taken-back", seat: event.seat };
    if (event.__typename === "TimedOut")
      return { type: seat === null ? "timed-out" : "claimed", seats: event.seats };
  }
  return undefined;
}

export function historyItemOf({ seat = null, move = null, events }: ApiStep): HistoryItem {
  return { seat, move, ruling: rulingIn(events, seat) };
}
