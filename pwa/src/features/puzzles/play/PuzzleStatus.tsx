import { Button } from "../../../ui/Button";
import { TranslatableText } from "../../../ui/TranslatableText";
import { say } from "../sentences";
import type { PuzzleState } from "./PuzzleRunner";

/** The line above the board: the goal, or what the last move led to, or why it was refused. */
export function PuzzleStatus({ state, onHelp }: { state: PuzzleState; onHelp: () => void }) {
  const { puzzle, attempt, refusal, isPreview, passingIndex } = state;
  const remark = passingIndex === undefined ? attempt.remark?.detail : undefined;
  return (
    <div class="table-status puzzle-status">
      <div role="status">
        {refusal ? (
          <p class="fault" role="alert">
            <TranslatableText>{refusal.detail}</TranslatableText>
          </p>
        ) : (
          <p key={remark} class={remark ? "puzzle-remark" : "puzzle-goal"}>
            <TranslatableText>{remark ?? (isPreview ? say.settingPar : puzzle.goal.detail)}</TranslatableText>
          </p>
        )}
      </div>
      <Button kind="quiet" icon="help" label={say.howToPlay} onClick={onHelp} />
    </div>
  );
}
