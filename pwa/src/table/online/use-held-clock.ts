import { serverNow } from "../../api/server-time";
import type { TableState } from "../../contracts/host";
import { useCountdown } from "../../ui/use-countdown";

/** Whether the clock of a paired match still waits for a player who has been called to it. */
export function useIsClockHeld({ online }: TableState): boolean {
  const startedAt = online?.startedAt ?? 0;
  return Boolean(useCountdown(serverNow, startedAt > serverNow() ? startedAt : null));
}
