import type { BoardProps } from "../../contracts/game";
import type { BatailleNavaleChart as Chart, View } from "../../generated/views/bataille-navale";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { CELL, coordinatesOf } from "../../ui/board/cells";
import { SquareGrid } from "../../ui/board/SquareGrid";
import { useAim } from "../../ui/board/use-aim";
import { Button } from "../../ui/Button";
import { TranslatableText } from "../../ui/TranslatableText";
import { contentOf, Crosshair, Sea, Water } from "./Sea";
import { say } from "./sentences";

type Shape = View["shapes"][number];

/** Within one fleet, ships of the same length have the same shape. */
function afloat(shapes: Shape[], { sunk }: Chart): Shape[] {
  const left = [...shapes];
  for (const { cells } of sunk) {
    const index = left.findIndex(({ length }) => length === cells.length);
    left.splice(index, 1);
  }
  return left;
}

/** A ship as the cells that it needs, to be counted against the grid. */
function Footprint({ shape: { rows, length } }: { shape: Shape }) {
  const width = rows[0]?.length ?? 0;
  return (
    <svg
      role="img"
      aria-label={rows.length > 1 ? say.carrier : say.shipOf(length)}
      viewBox={`-0.1 -0.1 ${width + 0.2} ${rows.length + 0.2}`}
      style={{ width: `${(width + 0.2) * 0.85}em` }}
    >
      {rows.map((row, y) =>
        Array.from(row, (mark, x) => mark === "#" && <rect x={x} y={y} width={1} height={1} rx={0.15} />),
      )}
    </svg>
  );
}

/** Shades every cell that can hide nothing, so that the shape of the water left stands out. */
function RuledOut({ chart }: { chart: Chart }) {
  const cells = [...chart.misses, ...chart.impossible, ...chart.sunk.flatMap((ship) => ship.cells)];
  const squares = cells
    .map(coordinatesOf)
    .map(([x, y]) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}z`);
  return <path class="ruled-out" d={squares.join("")} />;
}

/** The puzzle's board: one sea, and the ships still to be found in it. */
export function LastShips(props: BoardProps<View>) {
  const { view, sight, sending, invalidCells, hinted } = props;
  const { aimed, pick, confirm } = useAim(props);
  const chart = view.charts[1];
  if (!chart) return null;
  const target = aimed ?? sight.legalMoves.find((cell) => cell === sending);
  const ships = afloat(view.shapes, chart);

  const grid = (
    <SquareGrid
      size={view.size}
      label={say.sea}
      describe={(cell) => {
        const content = contentOf(chart, cell);
        return content && say.cells[content];
      }}
      onPick={pick}
      aimed={target}
      invalidCells={invalidCells}
      hinted={hinted}
      background={
        <>
          <Water size={view.size} />
          <RuledOut chart={chart} />
        </>
      }
    >
      <Sea chart={chart} owner={1} />
      {target && <Crosshair key={target} cell={target} />}
    </SquareGrid>
  );
  return (
    <BoardLayout board={grid}>
      {ships.length > 0 && (
        <div class="footprints seat-1" role="group" aria-label={say.toSink}>
          {ships.map((shape) => (
            <Footprint shape={shape} />
          ))}
        </div>
      )}
      <ActionBar>
        <Button kind="primary" disabled={!aimed} onClick={confirm}>
          <TranslatableText>{aimed ? say.fire(aimed) : say.aim}</TranslatableText>
        </Button>
      </ActionBar>
    </BoardLayout>
  );
}
