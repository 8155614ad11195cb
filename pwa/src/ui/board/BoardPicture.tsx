import type { AnyGame } from "../../contracts/game";
import type { Sight } from "../../contracts/host";
import { DraftScope } from "./use-draft";
import "./board-picture.css";

interface BoardPictureProps {
  game: AnyGame;
  sight: Sight;
  names: readonly string[];
  /** Of the square picture, in pixels. */
  side: number;
  /** The match's clock. */
  elapsed?: number;
  /** In place of `elapsed`, for a match that is being played. */
  clock?: () => number;
}

/** What a board gets where nothing can be played. */
export const READ_ONLY_PROPS = {
  isReview: true,
  canPlay: false,
  sending: null,
  refusal: null,
  invalidCells: [],
  play: () => Promise.resolve(false),
  clearRefusal: () => undefined,
};

/** Boards are laid out for a phone, so a picture is drawn this wide and then scaled. */
const DRAWN_SIDE = 340;

/** A position drawn by the game's own board, without its controls. Nothing in it can be reached or read out. */
export function BoardPicture({ game, sight, names, side, elapsed = 0, clock }: BoardPictureProps) {
  return (
    <div class="board-picture" style={{ width: `${side}px`, height: `${side}px` }} inert>
      <div
        class={`seat-${String(sight.seat)}`}
        style={{ width: `${DRAWN_SIDE}px`, height: `${DRAWN_SIDE}px`, scale: String(side / DRAWN_SIDE) }}
      >
        <DraftScope value={`picture/${sight.commitment}/${sight.version}`}>
          <game.Board
            {...READ_ONLY_PROPS}
            view={sight.view}
            sight={sight}
            seat={sight.seat}
            names={names}
            clock={clock ?? (() => elapsed)}
          />
        </DraftScope>
      </div>
    </div>
  );
}
