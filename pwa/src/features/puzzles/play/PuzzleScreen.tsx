import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameInfo } from "../../../contracts/catalogue";
import type { AnyGame } from "../../../contracts/game";
import { placesIn } from "../../../contracts/host";
import { loadGame } from "../../../games/registry";
import { formatDuration } from "../../../lib/format-time";
import { useObservable } from "../../../lib/observable";
import { say as sayCommon } from "../../../lib/sentences";
import { deviceStorage } from "../../../lib/storage";
import { useLoaded } from "../../../lib/use-loaded";
import { moveDescriberFor } from "../../../table/describe";
import { Seats } from "../../../table/Seats";
import { say as sayTable } from "../../../table/sentences";
import { useWakeLock } from "../../../table/use-wake-lock";
import { DraftScope } from "../../../ui/board/use-draft";
import { Button } from "../../../ui/Button";
import { displayNames } from "../../../ui/display-names";
import { MeaningsScope } from "../../../ui/meanings/Meanings";
import { BackLink } from "../../../ui/PageHeader";
import { CallWarning } from "../../pairing/CallWarning";
import { say } from "../sentences";
import { Grade } from "./Grade";
import { PuzzleClock } from "./PuzzleClock";
import { type DialogName, PuzzleDialogs } from "./PuzzleDialogs";
import { type Back, PuzzleLoading, PuzzleMessage } from "./PuzzleMessage";
import { PuzzleResultPanel } from "./PuzzleResultPanel";
import { awaitsStart, PuzzleRunner, type PuzzleState } from "./PuzzleRunner";
import { PuzzleStatus } from "./PuzzleStatus";
import { sightOf } from "./sight";
import { SolutionPanel } from "./SolutionPanel";
import type { Position, PuzzleSource } from "./source";
import { usePuzzleSounds } from "./use-puzzle-sounds";
import "../../../table/table.css";
import "./puzzle-screen.css";

/** Asking again may help with these. */
const PASSING_FAILURES = ["CORE_FAILED", "NO_DICTIONARY"];

interface PuzzleScreenProps {
  /** It must stay the same object from one render to the next. */
  source: PuzzleSource;
  gameInfo: GameInfo;
  back: Back;
  /** What stands under the puzzle's name. By default, its grade. */
  subtitle?: ComponentChildren;
  /** By seat. By default the player, and master in any other seat. */
  names?: readonly string[];
  /** The position is from a match, so the board is drawn whole, under its seats, and no par is shown. */
  isFromMatch?: boolean;
  /** The clock of that match, for the board. */
  clock?: () => number;
  onNext?: () => void;
  /** Lines for the result panel. */
  renderResultNotes?: (position: Position) => ComponentChildren;
  /** Buttons for the result panel, each with an icon and no text. */
  renderResultActions?: (position: Position) => ComponentChildren;
}

function namesAt({ puzzle, attempt }: Position): string[] {
  const name = deviceStorage.get("name/0", "");
  return displayNames(
    attempt.scores.map((_, seat) =>
      seat === puzzle.seat ? { name, bot: null } : { name: "", bot: "master" },
    ),
  );
}

const describeSolutionMove = (game: AnyGame, view: unknown, move: string) =>
  `${moveDescriberFor(game, view, [sayCommon.bots.master])(0, move)}.`;

function PuzzleTable(props: PuzzleScreenProps & { game: AnyGame; runner: PuzzleRunner; state: PuzzleState }) {
  const { source, gameInfo, back, subtitle, onNext, game, runner, state } = props;
  const { puzzle, attempt, stored, solution, passingIndex, sending = null, refusal } = state;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const sight = sightOf(state);
  const names = props.names ?? namesAt(state);
  const isOver = sight.reason !== null;
  const isHidden = awaitsStart(state);
  const isPlaying = !attempt.isFinished && !solution && !isHidden;
  const canPlay = isPlaying && sending === null && passingIndex === undefined;
  const remark = attempt.remark ?? (sight.version === 0 ? puzzle.goal : null);
  const solutionMove = solution?.moves[solution.step - 1];
  const draftScope = `puzzle/${source.key}/${solution ? "solution" : stored.number}`;
  usePuzzleSounds(sight, refusal);
  useWakeLock(isPlaying);

  return (
    <main
      class={`table puzzle ${isOver || solution ? "is-over" : ""}`}
      data-version={sight.version}
      data-can-play={canPlay}
      data-preview={state.isPreview}
      data-decision={solution ? "solution" : [sight.turn, isHidden].join("/")}
    >
      <header>
        <BackLink {...back} />
        <div class={props.isFromMatch ? "unseen" : "puzzle-title"}>
          <h1>{puzzle.name}</h1>
          <p>{subtitle ?? <Grade grade={puzzle.grade} />}</p>
        </div>
        {props.isFromMatch && <Seats sight={{ ...sight, toAct: [puzzle.seat], winners: [] }} names={names} />}
        {isPlaying && puzzle.seconds !== null && (
          <PuzzleClock clock={runner.clock} seconds={puzzle.seconds} />
        )}
        <Button kind="quiet" icon="menu" label={sayTable.menu} onClick={() => setDialog("menu")} />
      </header>
      {!isOver && !solution && !isHidden && <PuzzleStatus state={state} onHelp={() => setDialog("help")} />}
      {isHidden ? (
        <section class="curtain slate stack centred">
          <h2>{say.againstTheClock}</h2>
          <p>{say.aboutClock(formatDuration(puzzle.seconds ?? 0))}</p>
          <CallWarning />
          <Button kind="primary" onClick={runner.startClock}>
            {say.start}
          </Button>
          <Button onClick={() => setDialog("help")}>{say.howToPlay}</Button>
        </section>
      ) : (
        // Each attempt has a new board, with no draft or state left by the one before.
        <DraftScope key={draftScope} value={draftScope}>
          <div class={`table-board seat-${puzzle.seat}`}>
            <MeaningsScope>
              <game.Board
                view={sight.view}
                sight={sight}
                seat={puzzle.seat}
                names={names}
                canPlay={canPlay}
                sending={sending}
                play={runner.play}
                refusal={refusal ?? null}
                invalidCells={placesIn(refusal?.facts)}
                hinted={passingIndex === undefined ? placesIn(remark?.facts) : []}
                clearRefusal={runner.clearRefusal}
                clock={props.clock ?? runner.clock}
                isPuzzle={!props.isFromMatch}
              />
            </MeaningsScope>
          </div>
        </DraftScope>
      )}
      {/* The replies can be seen on the board. This says them. */}
      <p class="unseen" role="status">
        {attempt.passingViews.length > 0 && game.news?.(sight, names)}
      </p>
      {isOver && !solution && (
        <PuzzleResultPanel
          runner={runner}
          state={state}
          onNext={onNext}
          hasFigures={!props.isFromMatch}
          notes={props.renderResultNotes?.(state)}
          actions={props.renderResultActions?.(state)}
        />
      )}
      {solution && (
        <SolutionPanel
          runner={runner}
          state={state}
          solution={solution}
          lastMove={
            props.isFromMatch
              ? attempt.remark?.detail
              : solutionMove && describeSolutionMove(game, sight.view, solutionMove)
          }
          onNext={onNext}
        />
      )}
      {dialog && (
        <PuzzleDialogs
          key={dialog}
          name={dialog}
          open={setDialog}
          runner={runner}
          state={state}
          gameInfo={gameInfo}
          exampleMove={game.say.example}
          canPlay={canPlay}
          hasPar={!props.isFromMatch}
          isResultAtStake={source.results !== undefined && !source.results.hasOne()}
          onNext={onNext}
        />
      )}
    </main>
  );
}

/** Plays the puzzle of a source, on its game's own board. */
export function PuzzleScreen(props: PuzzleScreenProps) {
  const { source, gameInfo, back } = props;
  const runner = useMemo(() => new PuzzleRunner(source), [source]);
  useEffect(() => runner.open(), [runner]);
  const state = useObservable(runner.state);
  const game = useLoaded(loadGame, gameInfo.id);
  if (state && "code" in state)
    return (
      <PuzzleMessage back={back} canRetry={PASSING_FAILURES.includes(state.code)}>
        {state.detail}
      </PuzzleMessage>
    );
  if (!state || !game) return <PuzzleLoading gameInfo={gameInfo} back={back} />;
  return <PuzzleTable {...props} game={game} runner={runner} state={state} />;
}
