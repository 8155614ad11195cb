import type { BatailleNavaleChart as Chart } from "../../generated/views/bataille-navale";
import { CELL, centreOf, coordinatesOf } from "../../ui/board/cells";
import { CellHighlight } from "../../ui/board/SquareGrid";
import { cross, polygon, ring, Stroke } from "../../ui/pen";
import { Hull } from "./Hull";

const BLAST = Array.from({ length: 16 }, (_, corner) => (corner % 2 ? 12 : 19));

export function contentOf(chart: Chart, cell: string) {
  if (chart.sunk.some(({ cells }) => cells.includes(cell))) return "sunk";
  if (chart.hits.includes(cell)) return "hit";
  if (chart.misses.includes(cell)) return "miss";
  if (chart.ships?.some(({ cells }) => cells.includes(cell))) return "ship";
  return chart.impossible.includes(cell) ? "impossible" : undefined;
}

export function Water({ size }: { size: number }) {
  return <rect class="water" width={size * CELL} height={size * CELL} rx={4} />;
}

export function Crosshair({ cell }: { cell: string }) {
  const centre = centreOf(cell);
  return <Stroke d={`${ring(centre, 10)}M${centre.join(" ")}m-16 0h32m-16-16v32`} width={2.5} />;
}

function ripple(cell: string): string {
  const [x, y] = centreOf(cell);
  return `M${x - 11} ${y + 1}q5.5-9 11-1t11-1`;
}

/** All that is known of one sea: ships in their owner's colour, and hits in the colour of who fired. */
export function Sea({ chart, owner }: { chart: Chart; owner: number }) {
  const isSunk = ({ cells }: { cells: string[] }) => chart.sunk.some((ship) => ship.cells[0] === cells[0]);
  return (
    <g class={`seat-${owner}`}>
      {chart.lastShot && <CellHighlight cell={chart.lastShot} kind="latest" />}
      <g>
        {(chart.ships ?? chart.sunk).map((ship) => (
          <Hull
            key={ship.cells[0]}
            shipCells={ship.cells.map(coordinatesOf)}
            kind={isSunk(ship) ? "sunk" : ""}
          />
        ))}
      </g>
      <g>
        {chart.impossible.map((cell) => (
          <circle key={cell} class="no-ship" cx={centreOf(cell)[0]} cy={centreOf(cell)[1]} r={2.5} />
        ))}
      </g>
      <g>
        {chart.misses.map((cell) => (
          <Stroke key={cell} d={ripple(cell)} width={3.5} class="ripple" />
        ))}
      </g>
      <g>
        {chart.hits.map((cell) => (
          <g key={cell} class={`seat-${1 - owner}`}>
            {contentOf(chart, cell) === "hit" && <path class="blast" d={polygon(centreOf(cell), BLAST)} />}
            <Stroke d={cross(centreOf(cell), 6.5)} width={4.5} />
          </g>
        ))}
      </g>
      {chart.lastShot && (
        <circle
          key={chart.lastShot}
          class="splash"
          cx={centreOf(chart.lastShot)[0]}
          cy={centreOf(chart.lastShot)[1]}
          r={CELL}
        />
      )}
    </g>
  );
}
