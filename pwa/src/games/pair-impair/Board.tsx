import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/pair-impair";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { CELL, centreOf } from "../../ui/board/cells";
import { EraseAnimation } from "../../ui/board/EraseAnimation";
import { CellHighlight, SquareGrid } from "../../ui/board/SquareGrid";
import { useAim } from "../../ui/board/use-aim";
import { Button } from "../../ui/Button";
import { ring, Stroke } from "../../ui/pen";
import { SeatMark } from "../../ui/SeatMark";
import { TranslatableText } from "../../ui/TranslatableText";
import { NumberMark, NumberPath, writerOf } from "./NumberPath";
import { Rounds } from "./Rounds";
import { say } from "./sentences";
import { useShownRound } from "./use-shown-round";
import "./pair-impair.css";

export function Board(props: BoardProps<View>) {
  const { view, sight, names, sending, invalidCells, hinted, isReview, isPuzzle } = props;
  const { aimed, pick, confirm } = useAim(props);
  const { shown, wiped, isChosen, show } = useShownRound(props);
  const ended = view.finished[shown];
  const isOver = sight.reason !== null;
  const resume = () => show(view.finished.length);

  const isSending = sending !== null && sight.legalMoves.includes(sending);
  const path = ended?.path ?? (isSending ? [...view.path, sending] : view.path);
  const starter = ended?.starter ?? view.starter ?? 0;
  const last = path.at(-1);
  const open = ended || isOver || isSending || !last ? [] : view.openCells;

  function describe(cell: string) {
    if (cell === last) return `${path.length}, ${say.latest}`;
    if (path.includes(cell)) return String(path.indexOf(cell) + 1);
    return open.includes(cell) ? say.open : undefined;
  }

  function actions() {
    if (ended && !isReview && !isPuzzle) {
      return (
        <Button kind="primary" onClick={resume}>
          {isChosen ? say.back : say.nextRound}
        </Button>
      );
    }
    if (aimed) {
      return (
        <Button kind="primary" onClick={confirm}>
          <TranslatableText>{say.writeAt(path.length + 1, aimed)}</TranslatableText>
        </Button>
      );
    }
    return (
      <ul class="parities bare">
        {names.map((_, owner) => (
          <li class={`seat-${owner}`}>
            <SeatMark seat={owner} />
            {say.parities[Number(owner !== starter)]}
            <small>{owner === starter ? "1, 3, 5…" : "2, 4, 6…"}</small>
          </li>
        ))}
      </ul>
    );
  }

  const grid = (
    <SquareGrid
      size={view.size}
      label={ended ? say.endedGrid(shown + 1) : say.grid}
      describe={describe}
      onPick={ended && !isOver && !isReview && !isPuzzle ? resume : pick}
      trustsLargeCells
      aimed={ended ? null : aimed}
      invalidCells={ended ? [] : invalidCells}
      hinted={ended ? [] : hinted}
      background={last && <CellHighlight cell={last} kind="latest" />}
    >
      {wiped && (
        <EraseAnimation side={view.size * CELL}>
          <NumberPath path={wiped.path} starter={wiped.starter} />
        </EraseAnimation>
      )}
      <NumberPath key={shown} path={path} starter={starter} />
      <g class={`seat-${writerOf(path.length + 1, starter)}`}>
        {open.map((cell) => {
          const [x, y] = centreOf(cell);
          return cell !== aimed && <circle key={cell} class="open-cell" cx={x} cy={y} r={5} />;
        })}
        {aimed && !ended && <NumberMark cell={aimed} number={path.length + 1} class="unsent" />}
      </g>
      {ended && last && (
        <Stroke
          key={last}
          d={ring(centreOf(last), 20.5)}
          width={3}
          class={`seat-${ended.winner}`}
          delay={200}
        />
      )}
    </SquareGrid>
  );

  return (
    <BoardLayout board={grid}>
      {!isPuzzle && <Rounds view={view} names={names} shown={shown} onShow={show} />}
      <ActionBar>{actions()}</ActionBar>
    </BoardLayout>
  );
}
