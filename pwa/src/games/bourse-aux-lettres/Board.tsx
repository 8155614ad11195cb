import { useEffect } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/bourse-aux-lettres";
import { AppealButton, AppealVotes, mayAppeal, shownAppeal } from "../../ui/board/appeals";
import { BoardIcon } from "../../ui/board/BoardIcon";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { useDraft } from "../../ui/board/use-draft";
import { useWheelMotion, Wheel } from "../../ui/board/Wheel";
import { WheelControls } from "../../ui/board/WheelControls";
import { Button } from "../../ui/Button";
import { SeatMark } from "../../ui/SeatMark";
import { Bidding, ruinWarning } from "./Bidding";
import { PuzzleRack } from "./PuzzleRack";
import { Rack } from "./Rack";
import { say } from "./sentences";
import { SmallRacks } from "./SmallRacks";
import { arranged, spelled, type Tile } from "./tiles";
import { WordPanel } from "./WordPanel";
import "./bourse-aux-lettres.css";

export function Board(props: BoardProps<View>) {
  return props.isPuzzle ? <PuzzleRack {...props} /> : <Market {...props} />;
}

function Market(props: BoardProps<View>) {
  const { view, sight, seat, names, canPlay, play, refusal, clearRefusal, isReview } = props;
  const [draft, setDraft] = useDraft("rack", () => ({ order: [] as Tile[], picked: [] as Tile[] }));
  const motion = useWheelMotion(view.wheel, isReview);
  const { phase, offer, lastDeal } = view;
  const appeal = shownAppeal(props);
  const isSeated = seat !== null && sight.reason === null && !isReview;
  const isOut = isSeated && (view.ruined ?? []).includes(seat);
  const isPlaying = isSeated && !isOut;
  const moves = canPlay ? sight.legalMoves : [];
  const isPicking = motion !== "turning" && moves.includes("letter A");
  const hasRack = isPlaying && !isPicking;
  const tiles = arranged(hasRack ? (view.racks[seat] ?? "") : "", draft.order);
  const picked = draft.picked.filter((tile) => tiles.includes(tile));
  const word = spelled(picked);
  const isMarketOpen = (phase === "drawing" || phase === "bought") && motion === "still";
  const showsWordPanel = isMarketOpen && (word !== "" || sight.legalMoves.includes("done"));

  // When "done" is the only legal move, it is played without asking.
  const isOnlyDone = moves.length === 1 && moves[0] === "done";
  useEffect(() => {
    if (isOnlyDone) void play("done");
    // eslint-disable-next-line hooks/exhaustive-deps -- once for each such turn
  }, [isOnlyDone, sight.turn]);

  function pick(next: Tile[]) {
    clearRefusal();
    setDraft({ order: tiles, picked: next });
  }

  async function send(move: string) {
    if (await play(move)) setDraft({ order: tiles, picked: [] });
  }

  function actions() {
    if (appeal) return <AppealVotes {...props} />;
    if (motion === "turning") return null;
    if (view.passed?.includes(seat ?? -1)) return <p class="bourse-aside faint">{say.outOfAuction}</p>;
    if (offer)
      return (
        <Bidding
          key={`${view.wheel.spins}/${offer.ecus}`}
          moves={moves}
          play={play}
          warningFor={(bid) => ruinWarning(view, seat, bid)}
        />
      );
    if (!showsWordPanel) {
      return phase === "bought" ? null : <WheelControls motion={motion} moves={moves} play={play} />;
    }
    if (!word) {
      return (
        <ActionBar>
          <Button isFocusTarget disabled={!canPlay} onClick={() => play("done")}>
            {say.done}
          </Button>
        </ActionBar>
      );
    }
    const sale = `sell ${Array.from(word).sort().join("")}`;
    const ecus = view.payouts[word.length] ?? 0;
    return (
      <ActionBar>
        <Button label={say.takeBack} onClick={() => pick([])}>
          <BoardIcon name="erase" />
        </Button>
        <Button disabled={!moves.includes(sale)} onClick={() => send(sale)}>
          {say.sell} +{view.lotPrice}
        </Button>
        {mayAppeal(props, `word ${word}`) ? (
          <AppealButton disabled={!canPlay} onClick={() => send(`ask word ${word}`)} />
        ) : (
          <Button kind="primary" disabled={!canPlay || !ecus} onClick={() => send(`word ${word}`)}>
            {ecus ? `${say.deposit} +${ecus}` : say.deposit}
          </Button>
        )}
      </ActionBar>
    );
  }

  // With nothing to do, the word just deposited says more than the wheel.
  const deposit = !isPlaying && isMarketOpen && lastDeal?.trade === "deposit" ? lastDeal : null;

  function board() {
    if (appeal) return <WordPanel word={appeal.words.join("")} payouts={view.payouts} seat={appeal.seat} />;
    if (deposit)
      return (
        <WordPanel
          word={deposit.letters}
          payouts={view.payouts}
          seat={deposit.seat}
          depositedIn={view.language}
        />
      );
    if (showsWordPanel)
      return <WordPanel word={word} payouts={view.payouts} seat={seat} isRefused={refusal !== null} />;
    return (
      <div class="bourse-floor">
        <Wheel wheel={view.wheel} motion={motion} moves={moves} play={play} />
        {offer && motion !== "turning" && (
          <span key={offer.ecus} class="bourse-coin">
            <small>
              <SeatMark seat={offer.seat} />
              <bdi>{names[offer.seat]}</bdi>
            </small>
            {say.ecus(offer.ecus)}
          </span>
        )}
      </div>
    );
  }

  return (
    <BoardLayout board={board()} ratio={showsWordPanel || deposit || appeal ? 1.25 : 1}>
      <SmallRacks view={view} names={names} except={hasRack ? seat : null} />
      {hasRack && (
        <Rack
          name={names[seat] ?? ""}
          size={view.rackSize}
          tiles={tiles}
          picked={picked}
          onPick={(tile) =>
            pick(picked.includes(tile) ? picked.filter((other) => other !== tile) : [...picked, tile])
          }
          onArrange={(order) => setDraft({ order, picked })}
        />
      )}
      {isPlaying && <div class="bourse-actions">{actions()}</div>}
      {isOut && <p class="bourse-aside">{say.outOfMatch}</p>}
    </BoardLayout>
  );
}
