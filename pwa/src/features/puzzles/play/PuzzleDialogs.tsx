import type { GameInfo } from "../../../contracts/catalogue";
import { gameName } from "../../../games/registry";
import { SoundSettings } from "../../../table/menu/Preferences";
import { TypedMove } from "../../../table/menu/TypedMove";
import { RulesDialog } from "../../../table/rules/RulesDialog";
import { say as sayTable } from "../../../table/sentences";
import { Button } from "../../../ui/Button";
import { ConfirmDialog, Dialog } from "../../../ui/Dialog";
import { say } from "../sentences";
import { awaitsStart, type PuzzleRunner, type PuzzleState } from "./PuzzleRunner";
import { isUnderWay } from "./stored-attempts";
import "../../../table/menu/menu.css";

export type DialogName = "menu" | "help" | "rules" | "confirm-solution" | "confirm-restart";

interface PuzzleDialogsProps {
  name: DialogName;
  open: (name: DialogName | null) => void;
  runner: PuzzleRunner;
  state: PuzzleState;
  gameInfo: GameInfo;
  exampleMove: string;
  canPlay: boolean;
  hasPar: boolean;
  /** Giving up now would be the puzzle's result, so the player is asked first. */
  isResultAtStake: boolean;
  onNext?: () => void;
}

function Menu({ open, runner, state, exampleMove, canPlay, isResultAtStake, onNext }: PuzzleDialogsProps) {
  const closeThen = (action: () => unknown) => () => {
    open(null);
    action();
  };
  const hasBegun = isUnderWay(state.stored) || state.attempt.isFinished || state.solution !== undefined;
  return (
    <Dialog title={sayTable.menu} onClose={() => open(null)}>
      {canPlay && <TypedMove example={exampleMove} onMove={(move) => closeThen(() => runner.play(move))()} />}
      {hasBegun && (
        <Button
          icon="turn"
          onClick={isResultAtStake ? () => open("confirm-restart") : closeThen(runner.startAgain)}
        >
          {say.startAgain}
        </Button>
      )}
      {!state.solution && (
        <Button
          icon="bulb"
          onClick={isResultAtStake ? () => open("confirm-solution") : closeThen(runner.showSolution)}
        >
          {say.showSolution}
        </Button>
      )}
      {onNext && (
        <Button icon="next" onClick={closeThen(onNext)}>
          {say.nextPuzzle}
        </Button>
      )}
      <Button icon="help" onClick={() => open("help")}>
        {say.howToPlay}
      </Button>
      <SoundSettings />
    </Dialog>
  );
}

function Help({ open, state, gameInfo, hasPar }: PuzzleDialogsProps) {
  const { puzzle, isPreview } = state;
  return (
    <Dialog title={puzzle.name} onClose={() => open(null)}>
      {!isPreview && !awaitsStart(state) && <p class="handwritten">{puzzle.goal.detail}</p>}
      {hasPar && <p>{puzzle.isProved ? say.aboutProved : say.aboutMaster}</p>}
      <p>{say.aboutTries}</p>
      <Button icon="help" onClick={() => open("rules")}>
        {say.rulesOf(gameName(gameInfo))}
      </Button>
    </Dialog>
  );
}

export function PuzzleDialogs(props: PuzzleDialogsProps) {
  const { name, open, runner, gameInfo } = props;
  const close = () => open(null);
  if (name === "menu") return <Menu {...props} />;
  if (name === "help") return <Help {...props} />;
  if (name === "rules") return <RulesDialog gameInfo={gameInfo} onClose={close} />;
  const isSolution = name === "confirm-solution";
  return (
    <ConfirmDialog
      title={say.giveUpQuestion}
      about={say.aboutGivingUp}
      confirmLabel={isSolution ? say.showSolution : say.startAgain}
      onConfirm={isSolution ? runner.showSolution : runner.startAgain}
      onClose={close}
    />
  );
}
