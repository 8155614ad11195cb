import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { BatailleNavaleChart as Chart, View } from "../../generated/views/bataille-navale";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { CELL } from "../../ui/board/cells";
import { SquareGrid } from "../../ui/board/SquareGrid";
import { useAim } from "../../ui/board/use-aim";
import { Button } from "../../ui/Button";
import { TranslatableText } from "../../ui/TranslatableText";
import { contentOf, Crosshair, Sea, Water } from "./Sea";
import { say } from "./sentences";

/** Each ship of a fleet as a bar of its length, struck out once sunk. */
function FleetStatus({ shapes, chart, owner }: { shapes: View["shapes"]; chart: Chart; owner: number }) {
  const lengths = shapes.map(({ length }) => length);
  const sunkOf = (length: number) => chart.sunk.filter(({ cells }) => cells.length === length).length;
  return (
    <div class={`tally seat-${owner}`} role="img" aria-label={say.afloat(shapes.length - chart.sunk.length)}>
      {lengths.map((length, index) => (
        <span class={index - lengths.indexOf(length) < sunkOf(length) ? "sunk" : ""}>
          {Array.from({ length }, () => (
            <i />
          ))}
        </span>
      ))}
    </div>
  );
}

export function Firing(props: BoardProps<View>) {
  const {
    view: { size, charts, shapes },
    sight,
    seat,
    names,
    sending,
    invalidCells,
    hinted,
    isReview,
  } = props;
  const { aimed, pick, confirm } = useAim(props);
  // The sea to fire at comes back to the front with each new turn.
  const [swappedAt, setSwappedAt] = useState<string | null>();
  // A spectator looks at the sea that was last fired at: that of the seat to act, or of the loser.
  const lastTarget = sight.toAct[0] ?? 1 - (sight.winners[0] ?? 0);
  // During a head start's extra shots, the seat to act has not been fired at yet.
  const watched = [lastTarget, 1 - lastTarget].find((owner) => charts[owner]?.lastShot) ?? 1;
  const enemy = seat === null && !isReview ? watched : 1 - (seat ?? 0);
  const isWaiting = !charts.every((chart) => chart.isPlaced);
  // In a review, the sea that was chosen stays in front from step to step.
  const decision = isReview ? "review" : sight.turn;
  const isSwapped = swappedAt === decision;
  // The owner of the large sea. While a fleet is still being placed, it is the player and not the enemy.
  const front = isSwapped !== isWaiting ? 1 - enemy : enemy;
  const large = charts[front];
  const small = charts[1 - front];
  if (!large || !small) return null;

  const titleOf = (owner: number) => (owner === seat ? say.mySea : say.seaOf(names[owner] ?? ""));
  const target = front === enemy ? (aimed ?? sight.legalMoves.find((cell) => cell === sending)) : null;
  const describe = (cell: string) => {
    const content = contentOf(large, cell);
    return content && say.cells[content];
  };

  const grid = (
    <SquareGrid
      size={size}
      label={titleOf(front)}
      describe={describe}
      onPick={front === enemy ? pick : undefined}
      aimed={target}
      invalidCells={invalidCells}
      hinted={front === enemy || isWaiting ? hinted : []}
      background={<Water size={size} />}
    >
      <Sea key={front} chart={large} owner={front} />
      {target && <Crosshair key={target} cell={target} />}
    </SquareGrid>
  );
  return (
    <BoardLayout board={grid}>
      <div class="bridge">
        <button
          type="button"
          class={`small-sea seat-${1 - front}`}
          aria-label={say.enlarge(titleOf(1 - front))}
          onClick={() => setSwappedAt(isSwapped ? undefined : decision)}
        >
          <svg viewBox={`0 0 ${size * CELL} ${size * CELL}`} aria-hidden="true">
            <Water size={size} />
            <Sea key={front} chart={small} owner={1 - front} />
          </svg>
          <bdi>{titleOf(1 - front)}</bdi>
        </button>
        <div>
          <p class="faint">{front === seat ? say.myShips : say.toSink}</p>
          <FleetStatus shapes={shapes} chart={large} owner={front} />
          {seat !== null && !isReview && (
            <ActionBar>
              <Button kind="primary" disabled={!aimed} onClick={confirm}>
                <TranslatableText>{aimed ? say.fire(aimed) : say.aim}</TranslatableText>
              </Button>
            </ActionBar>
          )}
        </div>
      </div>
    </BoardLayout>
  );
}
