import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { DonjonBoard as Board, View } from "../../generated/views/donjon";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { Button } from "../../ui/Button";
import { isMotionReduced } from "../../ui/motion";
import { Challenge } from "./Challenge";
import { boardTitle } from "./describe";
import { CorridorPoints } from "./Dungeon";
import { Monster, Treasure } from "./figures";
import { BOARD_RATIO, LargeBoard } from "./LargeBoard";
import { say } from "./sentences";
import { SmallBoards } from "./SmallBoards";
import { useBestScore } from "./use-best-score";

/** Milliseconds to walk one corridor. The light in donjon.css takes as long. */
const MS_PER_CORRIDOR = 520;

const pointsWithin = ({ visits }: Board, depth: number) =>
  visits.reduce((sum, { step, points }) => sum + (step < depth ? points : 0), 0);

/** The end of a round: everyone's explorers walk in from the entrance, side by side. */
export function Exploring({
  view,
  sight,
  seat,
  names,
  hinted,
  isReview,
  isPuzzle,
  onDone,
}: BoardProps<View> & { onDone: () => void }) {
  const boards = view.explored;
  const farthest = Math.max(0, ...boards.flatMap(({ visits }) => visits.map(({ step }) => step))) + 2;
  const [front, setFront] = useState(seat ?? 0);
  const [depth, setDepth] = useState(isReview || isPuzzle || isMotionReduced() ? Infinity : 0);
  const [isReplay, setReplay] = useState(false);
  const isWalking = depth < farthest;
  const best = useBestScore(sight, isReview);
  useEffect(() => {
    if (!isWalking) return;
    const step = setTimeout(() => setDepth(depth + 1), MS_PER_CORRIDOR);
    return () => clearTimeout(step);
  }, [isWalking, depth]);

  const board = boards[front];
  if (!board) return null;
  const titleOf = (owner: number) => boardTitle(owner, seat, names);
  const points = boards.map((each) => pointsWithin(each, depth));
  const { treasures, monsters } = board.haul;

  const isSoloEnd = sight.reason === "DUNGEON_EXPLORED" && boards.length === 1 && seat !== null && !isReview;

  function replay() {
    setReplay(true);
    setDepth(0);
  }

  const slate = (
    <LargeBoard
      view={view}
      board={board}
      owner={front}
      label={titleOf(front)}
      depth={depth}
      hinted={isPuzzle && front === seat ? hinted : []}
    >
      {isWalking && <CorridorPoints key={front} board={board} depth={depth} />}
    </LargeBoard>
  );
  return (
    <BoardLayout board={slate} ratio={BOARD_RATIO}>
      <div class={`donjon-haul seat-${front} ${isWalking && !isReplay ? "donjon-suspense" : ""}`}>
        <bdi>{titleOf(front)}</bdi>
        {isWalking ? (
          <b>{points[front]}</b>
        ) : (
          <span role="img" aria-label={say.haul(treasures, monsters, board.haul.points)}>
            {treasures}
            <svg viewBox="-6.5 -6.5 13 13">
              <Treasure />
            </svg>
            {monsters}
            <svg viewBox="-6.5 -6.5 13 13">
              <Monster />
            </svg>
            <b>= {board.haul.points}</b>
          </span>
        )}
        <Button
          kind="quiet"
          icon={isWalking ? "check" : "turn"}
          label={isWalking ? say.skip : say.replay}
          onClick={isWalking ? () => setDepth(Infinity) : replay}
        />
      </div>
      {boards.length > 1 && (
        <SmallBoards
          view={view}
          boards={boards}
          front={front}
          titleOf={titleOf}
          onChoose={setFront}
          depth={depth}
          points={points}
        />
      )}
      {best !== null && (
        <p class="donjon-best handwritten">{best === sight.scores[0] ? say.isBest : say.best(best)}</p>
      )}
      {isSoloEnd && <Challenge view={view} points={board.haul.points} />}
      {!isReview && !isPuzzle && (
        <ActionBar>
          <Button kind="primary" onClick={onDone}>
            {say.nextRound}
          </Button>
        </ActionBar>
      )}
    </BoardLayout>
  );
}
