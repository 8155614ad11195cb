import { useState } from "preact/hooks";
import type { PuzzleView } from "../../generated/device";
import type { PuzzleResult } from "../../hosts/progress/puzzle-results";
import { type ShareOutcome, shareText } from "../../lib/share-text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { sharedLines } from "./describe-result";
import { say } from "./sentences";

/** With no share sheet, it copies the lines and shows them. */
export function ShareButton({ puzzle, result }: { puzzle: PuzzleView; result: PuzzleResult }) {
  const [outcome, setOutcome] = useState<ShareOutcome>();
  const text = sharedLines(puzzle, result);
  return (
    <>
      <Button icon="share" label={say.share} onClick={() => shareText(text).then(setOutcome)} />
      {(outcome === "copied" || outcome === "failed") && (
        <Dialog
          title={outcome === "copied" ? say.copied : say.copyByHand}
          onClose={() => setOutcome(undefined)}
        >
          <p class="side-note puzzle-shared">{text}</p>
          <p>{say.pasteIt}</p>
        </Dialog>
      )}
    </>
  );
}
