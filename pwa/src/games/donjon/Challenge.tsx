import { useState } from "preact/hooks";
import type { View } from "../../generated/views/donjon";
import { linkTo } from "../../lib/deployment";
import { interfaceLanguage } from "../../lib/language";
import { type ShareOutcome, shareText } from "../../lib/share-text";
import { Button } from "../../ui/Button";
import { challengePath } from "./challenge-path";
import { say } from "./sentences";

/** After a match played alone: sends its last round's pile to a friend, with the points to beat. */
export function Challenge({ view, points }: { view: View; points: number }) {
  const [outcome, setOutcome] = useState<ShareOutcome>();
  const link = linkTo(challengePath(view, points, interfaceLanguage.value));
  const send = async () => setOutcome(await shareText(`${say.challenge.text(points)}\n${link}`));
  return (
    <div class="donjon-challenge">
      <Button onClick={send}>{view.rounds > 1 ? say.challenge.onLastRound : say.challenge.action}</Button>
      <p role="status">
        {outcome === "copied" && say.challenge.copied}
        {outcome === "failed" && `${say.challenge.copyByHand} ${link}`}
      </p>
    </div>
  );
}
