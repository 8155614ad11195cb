import type { Pace } from "../../contracts/pace";
import { formatDuration } from "../../lib/format-time";
import { say } from "./sentences";

/** Such as "1 minute a move" or "5 minutes each + 3 seconds a turn". */
export function describePace({ secondsPerMove, bank }: Pace): string {
  if (!bank) return secondsPerMove ? say.perMove(formatDuration(secondsPerMove)) : say.untimed;
  const each = say.bankEach(formatDuration(bank.seconds));
  return bank.increment ? `${each} + ${say.perTurn(formatDuration(bank.increment))}` : each;
}
