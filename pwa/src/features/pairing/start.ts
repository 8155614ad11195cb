import { lastCall, trackSeeks } from "../../hosts/online/seeks/tracker";
import { ringCall } from "../../table/sounds";

export { SeekBar } from "./SeekBar";

/** Call it once. It runs for as long as the page is open. */
export function startPairing(): void {
  lastCall.watch((matchId) => {
    if (matchId) ringCall();
  });
  trackSeeks();
}
