import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../contracts/catalogue";
import type { AnyGame } from "../../contracts/game";
import type { Host, TableState } from "../../contracts/host";
import type { Phrase } from "../../contracts/online-match";
import type { Refusal } from "../../contracts/refusal";
import { gameName } from "../../games/registry";
import { hasServer } from "../../lib/deployment";
import { AppealButton } from "../../ui/board/appeals";
import { Button } from "../../ui/Button";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { say as sayMeanings } from "../../ui/meanings/sentences";
import { useAction } from "../../ui/use-action";
import { BlockDialog } from "../online/BlockDialog";
import { say as sayOnline } from "../online/sentences";
import { ReportButton } from "../report/ReportButton";
import type { ReportSubject } from "../report/ReportDialog";
import { RulesDialog } from "../rules/RulesDialog";
import { say } from "../sentences";
import { ShareDialog } from "../share/ShareDialog";
import type { TableSlots } from "../slots";
import { Preferences } from "./Preferences";
import { Switch } from "./Switch";
import { TypedMove } from "./TypedMove";
import { WordsPlayed } from "./WordsPlayed";
import "./menu.css";

interface MenuProps {
  host: Host;
  state: TableState;
  gameInfo: GameInfo;
  names: readonly string[];
  reportable: readonly ReportSubject[];
  matchId: string;
  game: AnyGame;
  slots: TableSlots;
  /** The name of who is playing, or null if nobody on screen is. */
  playerName: string | null;
  play: (move: string) => Promise<boolean>;
  refusal: Refusal | null;
  /** Whether the others may be asked to accept this refused move. */
  mayAppeal: (move: string) => boolean;
  resign: () => unknown;
  onClose: () => void;
}

/** An entry of the menu that opens a dialog of its own, in the menu's place. */
type Entry = "rules" | "words" | "resign" | "watch" | "replay" | "continue" | { playerToBlock: Opponent };

interface Opponent {
  id: string;
  name: string;
}

export function Menu({
  host,
  state,
  gameInfo,
  names,
  reportable,
  matchId,
  game,
  slots,
  playerName,
  play,
  refusal,
  mayAppeal,
  resign,
  onClose,
}: MenuProps) {
  const [entry, setEntry] = useState<Entry>();
  const [typedMove, setTypedMove] = useState<string>();
  // The switch shows what was asked for until the server has answered.
  const [wantsForcedMoves, setWantsForcedMoves] = useState<boolean>();
  const { isBusy, error, run } = useAction();
  const { online, takebackSeat, own } = state;
  const { wordsPlayed } = game;
  const isOver = state.common.reason !== null;
  const opponents = state.players.flatMap(({ id }, seat) =>
    id && seat !== state.common.seat ? [{ id, name: names[seat] ?? "" }] : [],
  );
  const hasActiveOpponent = state.players.some(
    ({ id, hasLeft }, seat) => id && !hasLeft && seat !== state.common.seat,
  );
  const runThenClose = (action: () => Promise<void>) => () => run(() => action().then(onClose));

  // The table has a note for a typed move that waits for the network, so the menu gets out of the way.
  const isTypedMoveQueued = typedMove !== undefined && Boolean(online?.unsent.length);
  useEffect(() => {
    if (isTypedMoveQueued) onClose();
  }, [isTypedMoveQueued, onClose]);

  function takebackLabel(seat: number): string {
    if (hasActiveOpponent) return say.askTakeBack;
    return own.length > 1 ? say.undoOf(names[seat] ?? "") : say.undo;
  }

  function playTypedMove(move: string) {
    setTypedMove(move);
    void play(move).then((isTaken) => {
      if (isTaken) onClose();
    });
  }

  if (entry === "rules") return <RulesDialog gameInfo={gameInfo} onClose={onClose} />;
  if (entry === "words" && wordsPlayed)
    return (
      <WordsPlayed
        onlineId={online ? matchId : null}
        host={host}
        wordsIn={(moves) => wordsPlayed(moves, state.common.view)}
        onClose={onClose}
      />
    );
  if (entry === "resign" && playerName)
    return (
      <ConfirmDialog
        title={say.resignQuestion(playerName)}
        about={state.players.length > 2 ? say.resignAbout : undefined}
        confirmLabel={say.resign}
        onConfirm={resign}
        onClose={onClose}
      />
    );
  if (entry === "replay")
    return (
      <ShareDialog title={say.shareReplay} about={say.replayAbout} link={host.replayLink} onClose={onClose} />
    );
  if (entry === "watch" && online) {
    const link = () => Promise.resolve(online.watchLink);
    return (
      <ShareDialog title={say.inviteSpectator} about={say.spectatorAbout} link={link} onClose={onClose} />
    );
  }
  if (entry === "continue" && host.continueOnline && slots.ContinueOnlineDialog) {
    const seats = own.flatMap(({ seat }) => seat ?? []);
    return (
      <slots.ContinueOnlineDialog
        seats={seats}
        players={state.players}
        names={names}
        continueOnline={host.continueOnline}
        onClose={onClose}
      />
    );
  }
  if (typeof entry === "object" && online) {
    const { id, name } = entry.playerToBlock;
    return <BlockDialog name={name} block={() => online.requests.block(id)} onClose={onClose} />;
  }

  const hasManyOpponents = opponents.length > 2;
  const blockAndReportButtons = opponents.map((opponent) => {
    const subject = reportable.find(({ playerId }) => playerId === opponent.id);
    return (
      <>
        <Button onClick={() => setEntry({ playerToBlock: opponent })}>
          {sayOnline.block(opponent.name)}
        </Button>
        {subject && <ReportButton class="button" showsLabel onOpen={onClose} {...subject} />}
      </>
    );
  });
  return (
    <Dialog title={gameName(gameInfo)} onClose={onClose}>
      {playerName && <TypedMove example={game.say.example} onMove={playTypedMove} />}
      <ErrorMessage>{error ?? refusal?.detail}</ErrorMessage>
      {typedMove !== undefined && mayAppeal(typedMove) && (
        <AppealButton onClick={() => playTypedMove(`ask ${typedMove}`)} />
      )}
      {online && opponents.length > 0 && (
        <div class="phrases" role="group" aria-label={say.saySomething}>
          {Object.entries(sayOnline.phrases).map(([phrase, text]) => (
            <Button disabled={isBusy} onClick={runThenClose(() => online.requests.react(phrase as Phrase))}>
              {text}
            </Button>
          ))}
        </div>
      )}
      <div class="menu-actions">
        {takebackSeat !== null && !online?.offer && (
          <Button icon="undo" disabled={isBusy} onClick={runThenClose(() => host.takeBack(takebackSeat))}>
            {takebackLabel(takebackSeat)}
          </Button>
        )}
        <Button icon="help" onClick={() => setEntry("rules")}>
          {say.rules}
        </Button>
        {wordsPlayed && (!online || own.length > 0) && (
          <Button onClick={() => setEntry("words")}>{sayMeanings.wordsPlayed}</Button>
        )}
        {isOver && hasServer && (
          <Button icon="share" onClick={() => setEntry("replay")}>
            {say.shareReplay}
          </Button>
        )}
        {online && !isOver && (
          <Button icon="eye" onClick={() => setEntry("watch")}>
            {say.inviteSpectator}
          </Button>
        )}
        {host.continueOnline && !isOver && own.length > 1 && (
          <Button icon="apart" onClick={() => setEntry("continue")}>
            {sayOnline.continueOnline}
          </Button>
        )}
        {online && playerName && hasActiveOpponent && !online.offer && (
          <Button disabled={isBusy} onClick={runThenClose(() => online.requests.offer("DRAW"))}>
            {say.offerDraw}
          </Button>
        )}
        {playerName && <Button onClick={() => setEntry("resign")}>{say.resign}</Button>}
        {!hasManyOpponents && blockAndReportButtons}
      </div>
      {hasManyOpponents && (
        <details>
          <summary class="handwritten">{say.blockOrReport}</summary>
          <div class="menu-actions">{blockAndReportButtons}</div>
        </details>
      )}
      <div>
        {online && playerName && (
          <Switch
            label={say.forcedMoves}
            isOn={wantsForcedMoves ?? online.playsForcedMoves}
            onChange={(isOn) => {
              setWantsForcedMoves(isOn);
              run(() => online.requests.setForcedMoves(isOn).finally(() => setWantsForcedMoves(undefined)));
            }}
          />
        )}
        <Preferences state={state} />
      </div>
    </Dialog>
  );
}
