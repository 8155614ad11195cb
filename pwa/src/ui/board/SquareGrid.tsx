import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { range } from "../../lib/range";
import { CELL, cellAt, centreOf, type Coordinates, coordinatesOf, isWithin } from "./cells";
import { GridLines, GridNames, OverflowArrows } from "./grid-parts";
import { hintLabel, HintMark } from "./HintMark";
import { MIN_TOUCH_TARGET } from "./use-aim";
import { relativePosition, type Zoom } from "./use-zoom";
import "./grid.css";

const ARROWS: Partial<Record<string, Coordinates>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const ZOOM_KEYS: Partial<Record<string, boolean>> = { "+": true, "=": true, "-": false };

interface SquareGridProps {
  size: number;
  label: string;
  /** What a cell holds, for screen readers. Its name is said first. */
  describe: (cell: string) => string | undefined;
  /** `isSure` is true from a mouse or a keyboard, which do not slip as a finger does. */
  onPick?: (cell: string, isPrecise: boolean) => void;
  /** Takes the taps while there is no `onPick`, to tell about a cell of a grid that cannot be played on. */
  onInspect?: (cell: string) => void;
  /** A finger counts as precise too, on a screen where a cell is as large as a button. */
  trustsLargeCells?: boolean;
  /** Called on a press. To drag from this cell, give a function: it gets each cell that the pointer enters. */
  onDragStart?: (cell: string) => ((cell: string) => void) | undefined;
  /** From `useZoom`, for a dense grid. It does not go with `onGrab`. */
  zoom?: Zoom;
  aimed?: string | null;
  invalidCells?: readonly string[];
  hinted?: readonly string[];
  /** Drawn under the grid's lines. */
  background?: ComponentChildren;
  /** The drawing. A cell is `CELL` units wide, and A1 starts at 0, 0. */
  children?: ComponentChildren;
}

/** The pointer that is down on the grid, or was last. */
interface Press {
  cell: string;
  isPrecise: boolean;
  hasDragged: boolean;
  drag?: (cell: string) => void;
}

/** A square board of named cells, from A1, that a finger, a mouse, a keyboard and a screen reader can all use. */
export function SquareGrid({
  size,
  label,
  describe,
  onPick,
  onInspect,
  trustsLargeCells,
  onDragStart,
  zoom,
  aimed,
  invalidCells = [],
  hinted = [],
  background,
  children,
}: SquareGridProps) {
  const cells = useRef<SVGGElement>(null);
  const press = useRef<Press>(null);
  const [focused, setFocused] = useState(cellAt([Math.floor(size / 2), Math.floor(size / 2)]));
  const choose = onPick ?? onInspect;
  const side = size * CELL;
  const margin = side * 0.055;

  const viewport = zoom?.viewport ?? { left: 0, top: 0, span: size };
  const { left, top, span } = viewport;

  function cellUnder({ clientX, clientY }: PointerEvent): string {
    const [across, down] = relativePosition(cells.current, [clientX, clientY]);
    const index = (share: number) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    return cellAt([index(across), index(down)]);
  }

  function onPointerDown(event: PointerEvent) {
    const cell = cellUnder(event);
    const isLarge = (cells.current?.getBoundingClientRect().width ?? 0) >= size * MIN_TOUCH_TARGET;
    const isPrecise = event.pointerType === "mouse" || (trustsLargeCells === true && isLarge);
    press.current = { cell, isPrecise, hasDragged: false, drag: onDragStart?.(cell) };
    if (press.current.drag) (event.target as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent) {
    if (!press.current?.drag || !event.buttons) return;
    const cell = cellUnder(event);
    if (cell === press.current.cell) return;
    press.current = { ...press.current, cell, hasDragged: true };
    press.current.drag?.(cell);
  }

  function onClick(cell: string) {
    const hasMoved = press.current && (press.current.hasDragged || zoom?.hasPanned.current);
    if (!hasMoved) choose?.(cell, press.current?.isPrecise ?? true);
    press.current = null;
  }

  function onFocus(event: FocusEvent, cell: string) {
    setFocused(cell);
    if ((event.target as Element).matches(":focus-visible")) zoom?.reveal(cell);
  }

  function onKeyDown(event: KeyboardEvent, [column, row]: Coordinates) {
    const arrow = ARROWS[event.key];
    const isZoomWanted = event.ctrlKey || event.metaKey ? undefined : ZOOM_KEYS[event.key];
    if (arrow) {
      const next: Coordinates = [column + arrow[0], row + arrow[1]];
      if (isWithin(next, size))
        cells.current?.querySelector<SVGElement>(`[data-cell=${cellAt(next)}]`)?.focus();
    } else if (zoom && isZoomWanted !== undefined) zoom.set(isZoomWanted);
    else if (event.key === "Enter" || event.key === " ") choose?.(cellAt([column, row]), true);
    else return;
    event.preventDefault();
  }

  return (
    <svg
      class={`square-grid slate ${onPick ? "live" : ""} ${onDragStart ? "draggable" : ""} ${zoom?.isZoomed ? "zoomed" : ""}`}
      viewBox={`${-margin} ${-margin} ${side + margin * 1.4} ${side + margin * 1.4}`}
      role="grid"
      aria-label={label}
      {...zoom?.gestures}
    >
      <GridNames size={size} viewport={viewport} margin={margin} aimed={aimed} />
      <rect ref={zoom?.frame} class="grid-frame" width={side} height={side} />
      <svg
        role="none"
        width={side}
        height={side}
        viewBox={`${left * CELL} ${top * CELL} ${span * CELL} ${span * CELL}`}
      >
        <g aria-hidden="true">
          {background}
          {aimed && (
            <path
              class="grid-crosshair"
              d={`M${centreOf(aimed)[0]} 0V${side}M0 ${centreOf(aimed)[1]}H${side}`}
              stroke-width={CELL}
            />
          )}
          <GridLines size={size} />
          {children}
          {hinted.map((cell) => (
            <HintMark key={cell} at={centreOf(cell)} radius={CELL * 0.46} />
          ))}
          {aimed && <CellHighlight cell={aimed} kind="aimed" />}
          {invalidCells.map((cell) => (
            <CellHighlight key={cell} cell={cell} kind="faulty" />
          ))}
        </g>
        <g ref={cells} role="rowgroup" onPointerDown={onPointerDown} onPointerMove={onPointerMove}>
          {range(size).map((row) => (
            <g role="row">
              {range(size).map((column) => {
                const cell = cellAt([column, row]);
                return (
                  <rect
                    role="gridcell"
                    data-cell={cell}
                    aria-label={[cell, describe(cell), hintLabel(cell, hinted)].filter(Boolean).join(", ")}
                    aria-selected={cell === aimed}
                    aria-invalid={invalidCells.includes(cell) || undefined}
                    tabindex={cell === focused ? 0 : -1}
                    data-landing={(onPick && cell === focused) || undefined}
                    x={column * CELL}
                    y={row * CELL}
                    width={CELL}
                    height={CELL}
                    rx={6}
                    onFocus={(event) => onFocus(event, cell)}
                    onClick={() => onClick(cell)}
                    onKeyDown={(event) => onKeyDown(event, [column, row])}
                  />
                );
              })}
            </g>
          ))}
        </g>
      </svg>
      <OverflowArrows size={size} viewport={viewport} />
    </svg>
  );
}

/** Picks out one cell. `latest` is the highlighter that shows the last move in every game. */
export function CellHighlight({ cell, kind }: { cell: string; kind: "latest" | "aimed" | "faulty" }) {
  const [column, row] = coordinatesOf(cell);
  return (
    <rect
      class={`tint ${kind}`}
      x={column * CELL + 1}
      y={row * CELL + 1}
      width={CELL - 2}
      height={CELL - 2}
      rx={7}
    />
  );
}
