import { useRef, useState } from "preact/hooks";
import { BoardIcon } from "../../ui/board/BoardIcon";
import { Button } from "../../ui/Button";
import { say } from "./sentences";
import { letterOf, moved, shuffled, type Tile } from "./tiles";

interface RackProps {
  name: string;
  size: number;
  /** By default, two rows of six. */
  columns?: number;
  tiles: readonly Tile[];
  picked: readonly Tile[];
  onPick: (tile: Tile) => void;
  onArrange: (tiles: Tile[]) => void;
}

/** One's own letters: a tap picks one, and a drag or Shift with an arrow moves it. */
export function Rack({ name, size, columns, tiles, picked, onPick, onArrange }: RackProps) {
  const [dragged, setDragged] = useState<Tile | null>(null);
  const hasMoved = useRef(false);

  function drag({ clientX, clientY, buttons }: PointerEvent) {
    if (dragged === null || !buttons) return;
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-place]");
    const place = Math.min(Number(under?.dataset.place), tiles.length - 1);
    if (!under || tiles[place] === dragged) return;
    hasMoved.current = true;
    onArrange(moved(tiles, dragged, place));
  }

  function moveByKeyboard(event: KeyboardEvent, tile: Tile, place: number) {
    hasMoved.current = false;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.shiftKey) onArrange(moved(tiles, tile, Math.max(0, place + step)));
  }

  const release = () => setDragged(null);
  return (
    <div class="bourse-own">
      <div
        class="bourse-rack"
        style={columns ? { gridTemplate: `none / repeat(${columns}, 1fr)` } : undefined}
        role="group"
        aria-label={say.rackOf(name)}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
      >
        {tiles.map((tile, place) => (
          <button
            key={tile}
            type="button"
            class={`bourse-tile ${tile === dragged ? "held" : ""}`}
            translate={false}
            data-place={place}
            aria-pressed={picked.includes(tile)}
            onPointerDown={() => {
              hasMoved.current = false;
              setDragged(tile);
            }}
            onKeyDown={(event) => moveByKeyboard(event, tile, place)}
            onClick={() => hasMoved.current || onPick(tile)}
          >
            {letterOf(tile)}
          </button>
        ))}
        {Array.from({ length: size - tiles.length }, (_, index) => (
          <span key={index} class="bourse-gap" data-place={tiles.length + index} />
        ))}
      </div>
      <Button
        kind="quiet"
        label={say.shuffle}
        disabled={tiles.length < 2}
        onClick={() => onArrange(shuffled(tiles))}
      >
        <BoardIcon name="shuffle" />
      </Button>
    </div>
  );
}
