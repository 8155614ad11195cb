import { formatDay } from "../../lib/format-time";
import { say } from "./sentences";

/** Who is on holiday, and until when. Empty if nobody is. `holidaysUntil` and `names` are by seat. */
export function describeHolidays(
  holidaysUntil: readonly (string | null)[] | undefined,
  ownSeat: number | null | undefined,
  names: readonly string[],
): string {
  // A match that an older build has cached lacks the field.
  const sentences = (holidaysUntil ?? []).flatMap((until, seat) => {
    if (!until) return [];
    return seat === ownSeat
      ? say.youAreAway(formatDay(until))
      : say.isAway(names[seat] ?? "", formatDay(until));
  });
  return sentences.join(" ");
}
