import type { TurningPoint } from "../../contracts/review";
import { say as sayCommon } from "../../lib/sentences";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SeatMark } from "../../ui/SeatMark";
import { TranslatableText } from "../../ui/TranslatableText";
import type { MoveDescriber } from "../describe";
import { say } from "./sentences";
import type { Analysis } from "./use-analysis";

/** `cost` is the chances of winning that a move gave away, in per cent. */
function severityOf(cost: number): string {
  if (cost < 15) return say.severities.slip;
  return cost < 40 ? say.severities.mistake : say.severities.blunder;
}

export function TurningPointComment({
  point,
  describeMove,
  hidesBetter,
}: {
  point: TurningPoint;
  describeMove: MoveDescriber;
  hidesBetter?: boolean;
}) {
  return (
    <span class={`remark seat-${point.seat}`}>
      <b>
        <TranslatableText>{say.here(describeMove(point.seat, point.move))}</TranslatableText>
      </b>{" "}
      {hidesBetter ? (
        say.seeBetter
      ) : (
        <>
          {say.better}
          <TranslatableText>{point.better.detail}</TranslatableText>
        </>
      )}
    </span>
  );
}

interface TurningPointsDialogProps {
  analysis: Analysis;
  describeMove: MoveDescriber;
  steps: number;
  /** What opens a turning point as a puzzle, if it is the player's own. The list then keeps its answer back. */
  retryOf: (point: TurningPoint) => (() => void) | undefined;
  onPick: (point: TurningPoint) => void;
  onClose: () => void;
}

export function TurningPointsDialog({
  analysis: { points, error, retry },
  describeMove,
  steps,
  retryOf,
  onPick,
  onClose,
}: TurningPointsDialogProps) {
  return (
    <Dialog title={say.turningPoints} onClose={onClose}>
      {!points?.length && (
        <p class={error ? "fault" : "handwritten"} role="status">
          {error ?? (points ? say.noTurningPoints : say.searching)}
        </p>
      )}
      {error && <Button onClick={retry}>{sayCommon.retry}</Button>}
      {points?.map((point) => {
        const tryAgain = retryOf(point);
        return (
          <div key={point.step} class="turning-point-choices">
            <button type="button" class="turning-point" onClick={() => onPick(point)}>
              <SeatMark seat={point.seat} />
              <span>
                <small class="faint">
                  {severityOf(point.cost)} · {say.step(point.step - 1, steps)}
                </small>
                <TurningPointComment point={point} describeMove={describeMove} hidesBetter={!!tryAgain} />
              </span>
            </button>
            {tryAgain && (
              <Button icon="turn" onClick={tryAgain}>
                {say.tryAgain}
              </Button>
            )}
          </div>
        );
      })}
    </Dialog>
  );
}
