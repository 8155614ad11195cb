import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/lettres-sup";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { useKeptFocus } from "../../ui/board/use-kept-focus";
import { useWheelMotion, Wheel } from "../../ui/board/Wheel";
import { WheelControls } from "../../ui/board/WheelControls";
import { Button } from "../../ui/Button";
import { ClassMarks, ClassUnmarked } from "./ClassMarks";
import { Countdown, RACE_WARNING_SECONDS } from "./Countdown";
import { Marks } from "./Marks";
import { PuzzleSheet } from "./PuzzleSheet";
import { isForTwo } from "./seats";
import { say } from "./sentences";
import { Unmarked } from "./Unmarked";
import { useVoting } from "./use-voting";
import { Writing } from "./Writing";
import "./lettres-sup.css";
import "./class-marks.css";

export function Board(props: BoardProps<View>) {
  return props.isPuzzle ? <PuzzleSheet {...props} /> : <MatchBoard {...props} />;
}

function MatchBoard(props: BoardProps<View>) {
  const { view, sight, seat, names, canPlay, play, clock, isReview, isTextMasked } = props;
  const { phase, wheel, marking, draft } = view;
  const motion = useWheelMotion(wheel, isReview);
  useKeptFocus();
  const moves = canPlay ? sight.legalMoves : [];
  const isOver = sight.reason !== null;
  const voting = useVoting(props);
  const finishMarking = () => (isForTwo(view) ? play("done") : voting.send("done"));

  // A player has the countdown beside their buttons.
  const spectatorClock = seat === null && phase !== "drawing" && !isOver && (
    <Countdown
      clock={clock}
      until={view.endsAt}
      from={view.pace === "race" ? RACE_WARNING_SECONDS : Infinity}
    />
  );

  const controls = (
    <>
      {spectatorClock}
      <WheelControls motion={motion} moves={moves} play={play} />
      {moves.includes("start") && (
        <ActionBar>
          <Button kind="primary" onClick={() => play("start")}>
            {say.start}
          </Button>
        </ActionBar>
      )}
      {phase === "marking" && sight.legalMoves.includes("done") && (
        <ActionBar>
          <Countdown clock={clock} until={view.endsAt} />
          <Button
            kind="primary"
            icon="check"
            disabled={!canPlay || voting.isOnItsWay("done")}
            onClick={finishMarking}
          >
            {say.done}
          </Button>
        </ActionBar>
      )}
    </>
  );

  // The marks stay until the wheel has something to show, so that a quick opponent cannot take them off the screen.
  const isBetweenLetters =
    phase === "drawing" ? wheel.letter !== null : wheel.roll === null && seat !== view.drawer;
  if (marking && (isOver || phase === "marking" || isBetweenLetters)) {
    return (
      <div class="school">
        {isForTwo(view) ? (
          <Marks
            view={view}
            marking={marking}
            names={names}
            seat={seat}
            moves={sight.legalMoves}
            play={play}
            isTextMasked={isTextMasked}
          />
        ) : (
          <ClassMarks key={`${wheel.spins}/${String(seat)}`} {...props} marking={marking} voting={voting} />
        )}
        <div class="school-controls">{controls}</div>
      </div>
    );
  }
  if (isReview && (phase === "writing" || phase === "closing")) {
    const Sheets = isForTwo(view) ? Unmarked : ClassUnmarked;
    return (
      <Sheets view={view} names={names}>
        {spectatorClock}
      </Sheets>
    );
  }
  if (draft && !isOver && (motion === "still" || phase === "closing")) {
    return <Writing key={wheel.spins} {...props} draft={draft} />;
  }
  return (
    <BoardLayout board={<Wheel wheel={wheel} motion={motion} moves={moves} play={play} />}>
      {controls}
    </BoardLayout>
  );
}
