import { render } from "preact";
import { lastCall, trackSeeks } from "../../hosts/online/seeks/tracker";
import { ringCall } from "../../table/sounds";
import { SeekBar } from "./SeekBar";

/** Call it once. The bar has a root of its own, so that it stays as screens come and go. */
export function startPairing(): void {
  lastCall.watch((matchId) => {
    if (matchId) ringCall();
  });
  trackSeeks();
  const holder = document.createElement("div");
  holder.className = "seek-bar-holder";
  document.body.prepend(holder);
  render(<SeekBar />, holder);
}
