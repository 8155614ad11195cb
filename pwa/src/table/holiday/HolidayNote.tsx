import { serverNow } from "../../api/server-time";
import type { OnlineState } from "../../contracts/online-match";
import { Note } from "../../ui/Note";
import { describeHolidays } from "./describe";
import { say } from "./sentences";

interface HolidayNoteProps {
  online: OnlineState;
  ownSeat: number | null;
  names: readonly string[];
}

/** Who is on holiday, and what that does to the clocks. A spectator is told of the clocks alone. */
export function HolidayNote({ online, ownSeat, names }: HolidayNoteProps) {
  const { holidaysUntil, startedAt, pausedUntil } = online;
  const holidays = describeHolidays(holidaysUntil, ownSeat, names);
  const isPaused = startedAt !== null && pausedUntil !== null && startedAt + pausedUntil > serverNow();
  if (!isPaused) return holidays ? <Note text={holidays} /> : null;
  const dependsOnOthers = ownSeat !== null && !holidaysUntil[ownSeat];
  return <Note text={`${holidays} ${dependsOnOthers ? say.pausedUntilReturn : say.paused}`.trim()} />;
}
