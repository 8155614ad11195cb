import { useState } from "preact/hooks";
import type { GameInfo } from "../contracts/catalogue";
import type { AnyGame } from "../contracts/game";
import { type Host, placesIn, type Sight, type TableState } from "../contracts/host";
import { gameName } from "../games/registry";
import { mayAppeal, type ViewWithAppeals } from "../ui/board/appeals";
import { DraftScope } from "../ui/board/use-draft";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import { BackLink, HomeLink } from "../ui/PageHeader";
import { displayNames } from "../ui/display-names";
import { Curtain } from "./Curtain";
import { useUpsideDown } from "./face-to-face";
import { HelpingHandMark, HelpingHandNote } from "./helping-hand/HelpingHand";
import { LeaversNote } from "./LeaversNote";
import { Menu } from "./menu/Menu";
import { OnlineNotes } from "./online/OnlineNotes";
import { useIsClockHeld } from "./online/use-held-clock";
import { PresenceMark } from "./online/presence/PresenceMark";
import { ReactionBubble } from "./online/ReactionBubble";
import { reportSubjects } from "./report/ReportButton";
import { ResultPanel } from "./ResultPanel";
import { RulesDialog } from "./rules/RulesDialog";
import { SeatClock } from "./SeatClock";
import { Seats, takesTwoRows } from "./Seats";
import { say } from "./sentences";
import type { TableSlots } from "./slots";
import { useSounds } from "./sounds";
import { StatusLine } from "./StatusLine";
import { useCurtain } from "./use-curtain";
import { useHint } from "./use-hint";
import { useMoves } from "./use-moves";
import { useWakeLock } from "./use-wake-lock";
import "./notes.css";
import "./table.css";

interface TableProps {
  matchId: string;
  host: Host;
  state: TableState;
  gameInfo: GameInfo;
  game: AnyGame;
  slots: TableSlots;
}

/** The screen of a match: the seats, the status line, and the game's board or the curtain that hides it. */
export function Table({ matchId, host, state, gameInfo, game, slots }: TableProps) {
  const [dialog, setDialog] = useState<"menu" | "rules" | null>(null);
  const hasSecrets = gameInfo.traits.includes("hidden") && (game.hasSecrets?.(state.common.view) ?? true);
  const pausesBeforeCurtain = game.pausesBeforeCurtain?.(state.common.view) ?? false;
  const { sight, nextSeat, reveal } = useCurtain(state, { hasSecrets, pausesBeforeCurtain });
  const { resign, ...moves } = useMoves(host, sight);
  const hintState = useHint(host, sight);
  const isOver = state.common.reason !== null;
  useWakeLock(!isOver);

  const names = displayNames(state.players);
  const nameAt = (seat: number) => names[seat] ?? "";
  const reportable = reportSubjects({ id: matchId, game: state.game }, state.players, state.common.seat);
  const opponentsToReport = reportable.filter((subject) => subject !== null);
  const seat = sight?.seat ?? null;
  const seatToFace = sight ? seat : nextSeat;
  const isUpsideDown = useUpsideDown(state, isOver ? null : seatToFace, names);
  useSounds(state, moves.refusal);
  const sending = moves.sending ?? state.pending ?? null;
  const isToAct = seat !== null && state.common.toAct.includes(seat);
  // Whoever is first at the table must not begin a race alone.
  const awaitsRival = useIsClockHeld(state) && !isOver && Boolean(game.hasOwnClock?.(state.common.view));
  const canPlay = isToAct && sending === null && !awaitsRival;
  const isStillPlaying = seat !== null && !isOver && !state.players[seat]?.hasLeft;
  const hasHints = state.allowsHints && seat !== null && (state.helpingHand.hintsSeat ?? seat) === seat;
  const hint = canPlay ? hintState.hint : undefined;
  const clockOf = (each: number) => <SeatClock clock={host.clock} state={state} seat={each} />;
  // Where there is room for one clock only, it is the player's own, or else that of someone awaited.
  const hasOneClock = takesTwoRows(names.length) && !state.online?.bank;
  const timedSeat = isToAct ? seat : (state.deadlines?.findIndex((until) => until !== null) ?? -1);

  function askHint() {
    moves.clearRefusal();
    hintState.ask();
  }

  function prompt(sight: Sight): string {
    if (nextSeat !== null) return say.handingOver(nameAt(nextSeat));
    if (awaitsRival) return say.waitingForAbsent(names.filter((_, each) => each !== seat));
    if (state.online?.unsent.some(({ refusal }) => !refusal)) return say.moveReady;
    const describeWait = sight.toAct.some((each) => state.players[each]?.isAway)
      ? say.waitingForAbsent
      : say.waitingFor;
    if (!isToAct) return game.prompt?.(sight) ?? describeWait(sight.toAct.map(nameAt));
    const task = game.prompt?.(sight);
    if (state.own.length === 1) return task ?? say.yourTurn;
    return task ? `${nameAt(seat)} · ${task}` : say.namedTurn(nameAt(seat));
  }

  return (
    <main
      class={`table ${isOver ? "is-over" : ""} ${isUpsideDown ? "turned" : ""}`}
      data-version={(sight ?? state.common).version}
      data-can-play={canPlay}
      data-decision={[seat, sight?.turn, isOver].join("/")}
    >
      <header>
        <h1 class="unseen">{gameName(gameInfo)}</h1>
        {slots.back ? <BackLink {...slots.back} /> : <HomeLink />}
        <Seats
          sight={state.common}
          names={names}
          players={state.players}
          ownSeat={state.own.length === 1 ? state.own[0]?.seat : null}
          reportable={reportable}
          renderBadge={(each) => (
            <>
              <HelpingHandMark seat={each} of={state.helpingHand} />
              <PresenceMark of={state.players[each]?.presence} />
              {!hasOneClock && clockOf(each)}
              {state.online && (
                <ReactionBubble matchId={matchId} seat={each} reaction={state.players[each]?.reaction} />
              )}
            </>
          )}
        />
        <Button kind="quiet" icon="menu" label={say.menu} onClick={() => setDialog("menu")} />
        {hasOneClock && <span class={`lone-clock seat-${timedSeat}`}>{clockOf(timedSeat)}</span>}
      </header>
      <div class="table-notes">
        {state.warning && <Note text={state.warning} isUrgent />}
        <HelpingHandNote matchId={matchId} state={state} names={names} />
        <LeaversNote matchId={matchId} state={state} names={names} />
        {state.online && (
          <OnlineNotes
            matchId={matchId}
            slots={slots}
            state={state}
            online={state.online}
            game={game}
            names={names}
          />
        )}
        {slots.Notes && <slots.Notes state={state} />}
      </div>
      {isOver && (
        <ResultPanel
          host={host}
          state={state}
          game={game}
          names={names}
          reportable={opponentsToReport}
          Action={slots.ResultAction}
        />
      )}
      {sight && !isOver && (
        <StatusLine
          actingSeat={isToAct ? seat : null}
          prompt={prompt(sight)}
          news={game.news?.(sight, names)}
          refusal={moves.refusal}
          hintState={hasHints ? { ...hintState, ask: askHint } : null}
          canPlay={canPlay}
          play={moves.play}
          onRules={() => setDialog("rules")}
        />
      )}
      {sight ? (
        // In a game with secrets, the key gives each seat a new board, with no state left by the seat before.
        <DraftScope key={hasSecrets && seat} value={`${matchId}/${String(seat)}`}>
          <div class={`table-board seat-${String(seat)}`}>
            <game.Board
              {...moves}
              view={sight.view}
              sight={sight}
              seat={seat}
              names={names}
              sending={sending}
              canPlay={canPlay}
              hinted={placesIn(hint?.facts)}
              hint={hint}
              clock={host.clock}
              isTextMasked={state.online?.isAmongStrangers}
            />
          </div>
        </DraftScope>
      ) : (
        nextSeat !== null && (
          <Curtain
            seat={nextSeat}
            name={nameAt(nextSeat)}
            news={game.news?.(state.common, names)}
            onReveal={reveal}
          />
        )
      )}
      {dialog === "rules" && <RulesDialog gameInfo={gameInfo} onClose={() => setDialog(null)} />}
      {dialog === "menu" && (
        <Menu
          key={seat}
          host={host}
          state={state}
          names={names}
          reportable={opponentsToReport}
          gameInfo={gameInfo}
          matchId={matchId}
          game={game}
          slots={slots}
          playerName={isStillPlaying ? nameAt(seat) : null}
          play={moves.play}
          refusal={moves.refusal}
          mayAppeal={(move) =>
            sight !== null && mayAppeal({ ...moves, view: sight.view as ViewWithAppeals, seat }, move)
          }
          resign={resign}
          onClose={() => setDialog(null)}
        />
      )}
    </main>
  );
}
