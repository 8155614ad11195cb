import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/bourse-aux-lettres";
import { BoardIcon } from "../../ui/board/BoardIcon";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { useDraft } from "../../ui/board/use-draft";
import { usePhysicalKeys } from "../../ui/board/use-physical-keys";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { Rack } from "./Rack";
import { say } from "./sentences";
import { arranged, letterOf, spelled, type Tile } from "./tiles";
import { WordPanel } from "./WordPanel";

const MOST_COLUMNS = 6;

/** The board of a puzzle: one rack, and no wheel, auction or sale. */
export function PuzzleRack(props: BoardProps<View>) {
  const { view, sight, seat, names, canPlay, play, refusal, clearRefusal } = props;
  const [draft, setDraft] = useDraft("rack", () => ({ order: [] as Tile[], picked: [] as Tile[] }));
  const [isStopping, setStopping] = useState(false);
  const isOpen = sight.legalMoves.length > 0;
  const tiles = arranged(view.racks[seat ?? 0] ?? "", draft.order);
  const picked = isOpen ? draft.picked.filter((tile) => tiles.includes(tile)) : [];
  const word = spelled(picked);
  const ecus = view.payouts[word.length] ?? 0;

  function pick(next: Tile[]) {
    if (!canPlay) return;
    clearRefusal();
    setDraft({ order: tiles, picked: next });
  }

  function type(letter: string) {
    const tile = tiles.find((each) => letterOf(each) === letter && !picked.includes(each));
    if (tile) pick([...picked, tile]);
  }

  async function deposit() {
    if (await play(`word ${word}`)) setDraft({ order: tiles, picked: [] });
  }

  usePhysicalKeys({
    onLetter: type,
    onErase: () => pick(picked.slice(0, -1)),
    onEnter: canPlay && ecus ? deposit : undefined,
  });

  const shownWord = isOpen ? word : (view.lastDeal?.letters ?? "");
  const panel = (
    <WordPanel
      word={shownWord}
      payouts={view.payouts}
      seat={seat}
      isRefused={refusal !== null}
      depositedIn={!isOpen && view.lastDeal?.trade === "deposit" ? view.language : undefined}
      isClosed={!isOpen}
    />
  );
  return (
    <BoardLayout board={panel} ratio={1.25}>
      {tiles.length > 0 && (
        <Rack
          name={names[seat ?? 0] ?? ""}
          size={tiles.length}
          columns={view.rackSize > MOST_COLUMNS ? Math.ceil(view.rackSize / 2) : view.rackSize}
          tiles={tiles}
          picked={picked}
          onPick={(tile) =>
            pick(picked.includes(tile) ? picked.filter((other) => other !== tile) : [...picked, tile])
          }
          onArrange={(order) => setDraft({ order, picked })}
        />
      )}
      {isOpen && (
        <ActionBar>
          {word ? (
            <Button key="erase" label={say.takeBack} onClick={() => pick([])}>
              <BoardIcon name="erase" />
            </Button>
          ) : (
            <Button key="stop" disabled={!canPlay} onClick={() => setStopping(true)}>
              {say.stop}
            </Button>
          )}
          <Button kind="primary" disabled={!canPlay || !ecus} onClick={deposit}>
            {ecus ? `${say.deposit} +${ecus}` : say.deposit}
          </Button>
        </ActionBar>
      )}
      {isStopping && (
        <ConfirmDialog
          title={say.stopQuestion}
          confirmLabel={say.stop}
          onConfirm={() => play("done")}
          onClose={() => setStopping(false)}
        />
      )}
    </BoardLayout>
  );
}
