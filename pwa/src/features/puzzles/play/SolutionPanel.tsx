import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { TranslatableText } from "../../../ui/TranslatableText";
import { say } from "../sentences";
import type { PuzzleRunner, PuzzleState } from "./PuzzleRunner";

interface SolutionPanelProps {
  runner: PuzzleRunner;
  state: PuzzleState;
  solution: NonNullable<PuzzleState["solution"]>;
  /** The last move shown, in words. */
  lastMove?: string;
  onNext?: () => void;
}

/** Steps through the solution, in the place of the result. */
export function SolutionPanel({
  runner,
  state,
  solution: { moves, step },
  lastMove,
  onNext,
}: SolutionPanelProps) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  const isAtEnd = step === moves.length;
  const remark = state.passingIndex === undefined ? state.attempt.remark?.detail : undefined;
  // The last remark congratulates the player, who has only watched.
  const comment = isAtEnd ? lastMove : (remark ?? lastMove);
  const sentence = step === 0 ? state.puzzle.goal.detail : comment;
  return (
    <section ref={panel} class="ending puzzle-ending puzzle-solution" data-step={step}>
      <div role="status">
        <h2>{say.solutionStep(step, moves.length)}</h2>
        <p class={state.refusal ? "fault" : ""}>
          <TranslatableText>{state.refusal?.detail ?? sentence}</TranslatableText>
        </p>
      </div>
      <Button
        icon="back"
        label={say.previousMove}
        disabled={step === 0}
        onClick={() => runner.stepSolution(-1)}
      />
      <Button kind="primary" onClick={isAtEnd ? runner.startAgain : () => runner.stepSolution(1)}>
        {isAtEnd ? say.myTurn : say.nextMove}
      </Button>
      {isAtEnd && onNext ? (
        <Button onClick={onNext}>{say.next}</Button>
      ) : (
        <Button
          icon="last"
          label={say.lastMove}
          disabled={isAtEnd}
          onClick={() => runner.stepSolution(Infinity)}
        />
      )}
    </section>
  );
}
