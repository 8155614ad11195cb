import { useEffect, useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import type { GameInfo } from "../../../contracts/catalogue";
import { paceArguments } from "../../../contracts/pace";
import { gameName, loadGame } from "../../../games/registry";
import { type SeatFiller, StartRound } from "../../../generated/group-operations";
import { say as sayCommon } from "../../../lib/sentences";
import { useLoaded } from "../../../lib/use-loaded";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Stepper } from "../../../ui/Stepper";
import { useAction } from "../../../ui/use-action";
import { HelpingHandFields } from "../../shared/helping-hand/HelpingHandFields";
import { useHelpingHand } from "../../shared/helping-hand/use-helping-hand";
import { matchesInPlay, type Member, namedMembers, peopleIn, roundInPlay } from "../group";
import { say } from "../sentences";
import type { GroupDialogProps } from "./props";
import { planTables } from "./table-plan";
import { TermsFields, useTerms } from "./TermsFields";

interface PlayerTicksProps {
  members: readonly Member[];
  chosen: readonly string[];
  busy: readonly string[];
  onChange: (playerId: string, isChosen: boolean) => void;
}

function PlayerTicks({ members, chosen, busy, onChange }: PlayerTicksProps) {
  function note({ playerId, isPresent, isPlaying }: Member) {
    if (busy.includes(playerId)) return say.inAMatch;
    if (!isPlaying) return say.notPlaying;
    return isPresent ? null : say.away;
  }
  return (
    <fieldset class="player-ticks">
      <legend>{say.whoPlays}</legend>
      {members.map((member) => (
        <label key={member.playerId}>
          <input
            type="checkbox"
            checked={chosen.includes(member.playerId)}
            onChange={(event) => onChange(member.playerId, event.currentTarget.checked)}
          />
          <span>
            <bdi translate={false}>{member.name}</bdi> <small>{note(member)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function LeftOverChoice({
  level,
  onChange,
}: {
  level: SeatFiller | null;
  onChange: (level: SeatFiller | null) => void;
}) {
  const { easy, medium, master } = sayCommon.bots;
  return (
    <>
      <Choice
        label={say.leftOver}
        choices={[
          { value: false, text: say.watches, icon: "eye" },
          { value: true, text: say.playsABot, icon: "bot" },
        ]}
        value={level !== null}
        onChange={(playsBot) => onChange(playsBot ? "BOT_EASY" : null)}
      />
      {level && (
        <Choice<SeatFiller>
          label={say.whichBot}
          isLabelHidden
          choices={[
            { value: "BOT_EASY", text: easy },
            { value: "BOT_MEDIUM", text: medium },
            { value: "BOT_MASTER", text: master },
          ]}
          value={level}
          onChange={onChange}
        />
      )}
    </>
  );
}

/** Who plays the next round, and on what terms. Whoever arrives while it is open is ticked too. */
export function RoundDialog({
  group,
  receive,
  onClose,
  gameInfo,
}: GroupDialogProps & { gameInfo: GameInfo }) {
  const game = useLoaded(loadGame, gameInfo.id);
  const [terms, setTerms] = useTerms(gameInfo.id, game);
  const mostSeats = Math.max(...gameInfo.seats);
  const [tableSize, setTableSize] = useState(mostSeats);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [fillWith, setFillWith] = useState<SeatFiller | null>(null);
  const [callsOff, setCallsOff] = useState(false);
  const { isBusy, error, run } = useAction();

  // The number is fixed as the dialog opens, so a second try, or a second organiser, starts no second round.
  const nextNumber = (group.round?.number ?? 0) + 1;
  const [number] = useState(nextNumber);
  useEffect(() => {
    if (nextNumber !== number) onClose();
  }, [nextNumber, number, onClose]);

  const unfinished = roundInPlay(group);
  const ofTournaments = matchesInPlay(group).filter(
    (match) => match.tournamentId && !match.isByCorrespondence,
  );
  const busy = [...ofTournaments, ...(callsOff ? [] : unfinished)].flatMap(peopleIn);
  const members = namedMembers(group);
  const players = members
    .filter(
      ({ playerId, isPresent, isPlaying }) =>
        ticks[playerId] ?? (isPresent && isPlaying && !busy.includes(playerId)),
    )
    .map(({ playerId }) => playerId);
  const candidates = members.flatMap(({ playerId: id, name }) =>
    players.includes(id) ? [{ id, name }] : [],
  );
  const help = useHelpingHand(gameInfo.id, candidates);
  const plan = planTables(players.length, gameInfo.seats, tableSize);
  const seatsEveryone = fillWith !== null || plan.isSolitary;
  const matchCount = plan.tables + (seatsEveryone ? plan.leftOver : 0);
  const seatedCount = players.length - (seatsEveryone ? 0 : plan.leftOver);

  async function start() {
    const callsOffLastRound = callsOff && unfinished.length > 0;
    const bot = plan.isSolitary ? null : fillWith;
    const round = { number, game: gameInfo.id, players, tableSize, fillWith: bot, callsOffLastRound };
    const helpingHand = {
      options: help.size ? { ...terms.options, headStart: help.size } : terms.options,
      allowsHints: terms.allowsHints && !help.hasHints,
      headStartFor: help.size ? help.helped?.id : null,
      hintsFor: help.hasHints ? help.helped?.id : null,
    };
    receive(
      await callApi(StartRound, { groupId: group.id, ...round, ...paceArguments(terms), ...helpingHand }),
    );
  }

  return (
    <Dialog title={gameName(gameInfo)} onClose={onClose}>
      {unfinished.length > 0 && (
        <Choice
          label={say.stillPlaying(unfinished.length)}
          choices={[
            { value: false, text: say.letThemFinish },
            { value: true, text: say.callThemOff },
          ]}
          value={callsOff}
          onChange={setCallsOff}
        />
      )}
      <PlayerTicks
        members={members}
        chosen={players}
        busy={busy}
        onChange={(playerId, isChosen) => setTicks({ ...ticks, [playerId]: isChosen })}
      />
      {plan.leftOver > 0 && !plan.isSolitary && <LeftOverChoice level={fillWith} onChange={setFillWith} />}
      {game && (
        <TermsFields
          gameId={gameInfo.id}
          game={game}
          terms={terms}
          onChange={setTerms}
          offersHints={!help.hasHints}
        >
          {mostSeats > 2 && (
            <Stepper
              label={say.tableSize}
              value={tableSize}
              min={2}
              max={mostSeats}
              onChange={setTableSize}
            />
          )}
        </TermsFields>
      )}
      <HelpingHandFields form={help} />
      <div class="dialog-footer stack">
        <ErrorMessage>{error}</ErrorMessage>
        <p class="faint centred" role="status">
          {matchCount ? say.plan(matchCount, seatedCount) : say.notEnough}
        </p>
        <Button kind="primary" disabled={isBusy || !matchCount || !game} onClick={() => run(start)}>
          {say.start}
        </Button>
      </div>
    </Dialog>
  );
}
