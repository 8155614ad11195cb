import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { TranslatableText } from "../../../ui/TranslatableText";
import { ProgressUnstored } from "../../shared/ProgressUnstored";
import { say } from "../sentences";
import type { PuzzleRunner, PuzzleState } from "./PuzzleRunner";
import { describeFigures, lead } from "./scores";

interface PuzzleResultPanelProps {
  runner: PuzzleRunner;
  state: PuzzleState;
  hasFigures: boolean;
  onNext?: () => void;
  /** Lines under the scores. */
  notes?: ComponentChildren;
  /** More buttons, each with an icon and no text, since the row is narrow. */
  actions?: ComponentChildren;
}

function headline({ puzzle, attempt }: PuzzleState, hasFigures: boolean): string {
  if (!attempt.isSolved) return say.notSolved;
  const overPar = lead(puzzle, attempt.score, puzzle.par);
  if (overPar < 0 || !hasFigures) return say.solved;
  return puzzle.isProved ? say.perfect : say.masterly;
}

/** What takes the place of the goal once the attempt is over: how it went, and what to do next. */
export function PuzzleResultPanel({
  runner,
  state,
  hasFigures,
  onNext,
  notes,
  actions,
}: PuzzleResultPanelProps) {
  const { puzzle, attempt, refusal } = state;
  const heading = useRef<HTMLHeadingElement>(null);
  // Not on a button: a key that was meant for the board would press it.
  useLayoutEffect(() => heading.current?.focus(), []);
  const reachedPar = attempt.isSolved && lead(puzzle, attempt.score, puzzle.par) >= 0;
  const leadsOn = attempt.isSolved && onNext;
  return (
    <section
      class={`ending puzzle-ending ${attempt.isSolved ? "seat-2" : ""}`}
      data-solved={attempt.isSolved}
    >
      <div role="alert">
        <h2 ref={heading} tabindex={-1}>
          {headline(state, hasFigures)}
        </h2>
        <p class={refusal ? "fault" : ""}>
          <TranslatableText>{refusal?.detail ?? attempt.remark?.detail}</TranslatableText>
        </p>
        {hasFigures && <p class="puzzle-figures">{describeFigures(state)}</p>}
        {notes}
        <ProgressUnstored />
      </div>
      {leadsOn ? (
        <>
          <Button kind="primary" onClick={onNext}>
            {say.next}
          </Button>
          <Button icon="turn" label={say.tryAgain} onClick={runner.startAgain} />
        </>
      ) : (
        <Button kind="primary" onClick={runner.startAgain}>
          {say.tryAgain}
        </Button>
      )}
      {!reachedPar && <Button icon="bulb" label={say.showSolution} onClick={runner.showSolution} />}
      {actions}
      {!leadsOn && onNext && <Button icon="next" label={say.nextPuzzle} onClick={onNext} />}
    </section>
  );
}
