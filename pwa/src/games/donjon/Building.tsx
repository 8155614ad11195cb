import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/donjon";
import { BoardLayout } from "../../ui/board/BoardLayout";
import { CELL } from "../../ui/board/cells";
import { EraseAnimation } from "../../ui/board/EraseAnimation";
import { useDraft } from "../../ui/board/use-draft";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { TranslatableText } from "../../ui/TranslatableText";
import { boardTitle, describeTile } from "./describe";
import { Dungeon, OnCell } from "./Dungeon";
import { BOARD_RATIO, LargeBoard } from "./LargeBoard";
import { Pile } from "./Pile";
import { say } from "./sentences";
import { SmallBoards } from "./SmallBoards";
import { LoneTile, TileArt } from "./TileArt";

/** The tile in hand: where it is being tried, and how far it has been turned in all. */
interface Trial {
  turn: string | null;
  cell: string | null;
  degrees: number;
  /** The hint that it was last turned to match. */
  advised?: string;
}

const CORNERS = "M-19-11v-8h8M11-19h8v8M19 11v8h-8M-11 19h-8v-8";

export function Building(props: BoardProps<View>) {
  const {
    view,
    sight,
    seat,
    names,
    canPlay,
    sending,
    play,
    refusal,
    invalidCells,
    hinted,
    hint,
    clearRefusal,
    isReview,
    isPuzzle,
  } = props;
  const untouched: Trial = { turn: sight.turn, cell: null, degrees: 0 };
  const [draft, setDraft] = useDraft("trial", () => untouched);
  const { cell, degrees, advised } = draft.turn === sight.turn && !isReview ? draft : untouched;
  // One's own board comes back to the front with each new tile.
  const [viewing, setViewing] = useState<{ turn: string | null; owner: number }>();
  const front = viewing && (isReview || viewing.turn === sight.turn) ? viewing.owner : (seat ?? 0);
  const board = view.boards[front];
  if (!board) return null;

  const tile = view.tiles[view.tile ?? -1];
  const titleOf = (owner: number) => boardTitle(owner, seat, names);
  const moveOn = (target: string) => `${target} ${degrees % 360}`;
  const tried = front === seat && sight.legalMoves.length > 0 ? cell : null;
  const last = board.laid.at(-1);
  // At the start of a round, one's own last dungeon is wiped off the board.
  const lastRound = board.laid.length || front !== seat || isReview ? undefined : view.explored[front];
  const markedCells = refusal?.code === "START_AT_THE_ENTRANCE" ? view.entrance : hinted;
  const words = describeTile(tile, degrees % 360);
  const stepMoves = canPlay && front === seat && view.variant === "step-by-step" ? sight.legalMoves : [];

  function change(trial: Partial<Trial>) {
    clearRefusal();
    setViewing(undefined);
    setDraft({ turn: sight.turn, cell, degrees, advised, ...trial });
  }

  const turn = () => change({ degrees: degrees + 90 });

  function pick(target: string) {
    const [advisedCell, advisedDegrees] = hint?.move.split(" ") ?? [];
    // A cell that cannot be played goes straight to the core, which says why.
    if (!sight.legalMoves.includes(moveOn(target))) void play(moveOn(target));
    else if (target === advisedCell && (target !== cell || advised !== hint?.move))
      change({ cell: target, degrees: Number(advisedDegrees), advised: hint?.move });
    else if (target === cell) turn();
    else change({ cell: target });
  }

  function action() {
    if (seat === null || isReview) return <p class="handwritten">{titleOf(front)}</p>;
    if (front !== seat) return <Button onClick={() => setViewing(undefined)}>{say.backToMine}</Button>;
    const idleLabel = canPlay || sending ? say.aim : say.placed;
    return (
      <Button kind="primary" disabled={!canPlay || !tried} onClick={() => tried && play(moveOn(tried))}>
        <TranslatableText>{tried ? say.placeOn(tried) : idleLabel}</TranslatableText>
      </Button>
    );
  }

  const slate = (
    <LargeBoard
      view={view}
      board={board}
      owner={front}
      label={titleOf(front)}
      trial={tried ? { cell: tried, words: `${say.onTrial}, ${words}` } : undefined}
      onPick={canPlay && front === seat ? pick : undefined}
      invalidCells={invalidCells}
      hinted={front === seat ? markedCells : []}
    >
      {lastRound && (
        <EraseAnimation side={view.size * CELL}>
          <Dungeon view={view} board={lastRound} depth={Infinity} />
        </EraseAnimation>
      )}
      {Array.from(new Set(stepMoves.map((move) => move.slice(0, 2))), (step) => (
        <OnCell key={step} cell={step}>
          <path class="donjon-offer" d="M-5 0H5M0-5V5" />
        </OnCell>
      ))}
      {last && (
        <OnCell cell={last.cell}>
          <path class="donjon-last" d={CORNERS} />
        </OnCell>
      )}
      {tried && (
        <OnCell key={tried} cell={tried}>
          <TileArt tile={tile} turn={degrees} />
          <g class="donjon-again" transform="translate(13.5 -13.5)">
            <circle r={5.5} />
            <path d="M2.8.4a2.8 2.8 0 1 1-1-2.5l1 .9m.2-2v2.1H.9" />
          </g>
        </OnCell>
      )}
    </LargeBoard>
  );
  return (
    <BoardLayout board={slate} ratio={BOARD_RATIO}>
      {isPuzzle && (
        <p class="donjon-progress handwritten" aria-live="polite" aria-atomic="true">
          {say.tileCount(view.drawn.length, view.size * view.size)} · {say.points(board.haul.points)}
          <span class="unseen">{`. ${say.current}, ${describeTile(tile)}.`}</span>
        </p>
      )}
      <div class="donjon-shelf">
        {names.length > 1 && (
          <SmallBoards
            view={view}
            boards={view.boards}
            front={front}
            titleOf={titleOf}
            onChoose={(owner) => setViewing({ turn: sight.turn, owner })}
          />
        )}
        {!sight.reason && <Pile view={view} />}
      </div>
      {!sight.reason && (
        <div class="donjon-in-hand">
          <button
            key={`${view.round}/${String(view.tile)}`}
            type="button"
            class="donjon-hand"
            aria-label={`${canPlay ? say.turn : say.current}. ${words}`}
            disabled={!canPlay}
            onClick={turn}
          >
            <LoneTile tile={tile} turn={degrees} />
            {seat !== null && !isReview && (
              <span class="handwritten">
                <Icon name="turn" />
                {say.turn}
              </span>
            )}
          </button>
          {action()}
        </div>
      )}
    </BoardLayout>
  );
}
