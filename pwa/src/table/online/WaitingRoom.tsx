import { serverNow } from "../../api/server-time";
import type { GameInfo } from "../../contracts/catalogue";
import type { AnyGame } from "../../contracts/game";
import type { TableState } from "../../contracts/host";
import { DAY_IN_SECONDS } from "../../contracts/pace";
import { gameName } from "../../games/registry";
import { interfaceLanguage } from "../../lib/language";
import { navigate } from "../../lib/navigation";
import { Button } from "../../ui/Button";
import { CoverArt } from "../../ui/CoverArt";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { PageHeader } from "../../ui/PageHeader";
import { displayNames, markedName } from "../../ui/display-names";
import { QrCode } from "../../ui/QrCode";
import { SeatMark } from "../../ui/SeatMark";
import { useAction } from "../../ui/use-action";
import { useCountdown } from "../../ui/use-countdown";
import { formatTimeSpan } from "../describe";
import { ReportButton } from "../report/ReportButton";
import { say as sayTable } from "../sentences";
import { LinkField } from "../share/LinkField";
import { canStartEarly, EarlyStart } from "./EarlyStart";
import { say } from "./sentences";
import "./waiting-room.css";

interface WaitingRoomProps {
  state: TableState;
  gameInfo: GameInfo;
  /** Missing while it loads. */
  game?: AnyGame | null;
  code: string;
}

/** Whether the player can leave the screen while they wait. A clock starts as soon as the last seat is taken. */
function describeWait({ online, common }: TableState, game: AnyGame): string {
  const seconds = online?.longestWait;
  if (game.hasOwnClock?.(common.view)) return say.stayClose;
  if (!seconds) return say.matchWaits;
  // With less than a day a move or in the bank, someone who leaves is likely to run out of time.
  if (seconds < DAY_IN_SECONDS) return say.stayClose;
  return (online.bank ? say.comeBackWithinBank : say.comeBackWithin)(formatTimeSpan(seconds));
}

/** An online match that still has an open seat: its link, its code and who has come so far. */
export function WaitingRoom({ state, gameInfo, game, code }: WaitingRoomProps) {
  const { isBusy, error, run } = useAction();
  const link = `${location.origin}/join/${code}`;
  const openSeats = state.players.filter(({ isOpen }) => isOpen);
  // An open seat has a name only when it is kept for someone.
  const isChallenge = openSeats.every(({ name }) => name);
  const awaitedNames = new Intl.ListFormat(interfaceLanguage.value).format(openSeats.map(markedName));
  const isListed = state.online?.isListed;
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const howToInvite = isLoopback ? say.loopback : say.inviteHow;
  const secondsLeft = useCountdown(serverNow, state.online?.expiresAt ?? null);
  const { online, players } = state;
  const mayStartEarly = online !== undefined && canStartEarly(players, online);

  function reportButton(seat: number, name: string) {
    const { id, isOpen } = state.players[seat] ?? {};
    return id && !isOpen && seat !== state.common.seat && <ReportButton playerId={id} name={name} />;
  }

  async function leave() {
    await state.online?.requests.leave();
    navigate("/", "replace");
  }

  return (
    <main class="page invite">
      <PageHeader title={gameName(gameInfo)} />
      {isChallenge ? (
        <div class="stack centred invite-challenge">
          <CoverArt gameInfo={gameInfo} />
          <h2>{say.waitingFor(awaitedNames)}</h2>
          <p class="faint">{say.challengeSent}</p>
        </div>
      ) : (
        <>
          <div class="stack centred">
            <h2>{isListed ? say.inLobby : say.invite}</h2>
            <p class="faint">{isListed ? say.lobbyHow : howToInvite}</p>
            <QrCode link={link} label={say.qr} />
            <output class="invite-code" aria-label={say.code}>
              {code}
            </output>
          </div>
          <LinkField link={link} label={say.link} title={gameName(gameInfo)} />
        </>
      )}
      {players.length > 2 && (
        <p class="centred" role="status">
          {say.seatsTaken(players.length - openSeats.length, players.length)}
        </p>
      )}
      <ul class="invite-seats bare handwritten" aria-label={sayTable.players}>
        {displayNames(state.players).map((name, seat) => (
          <li class={state.players[seat]?.isOpen ? "open" : ""}>
            <SeatMark seat={seat} /> <bdi>{name}</bdi>
            {reportButton(seat, name)}
          </li>
        ))}
      </ul>
      {game && <p class="centred">{describeWait(state, game)}</p>}
      {mayStartEarly && !online.isHost && <p class="faint centred">{say.hostMayStart}</p>}
      {secondsLeft !== null && <p class="faint centred">{say.expires(formatTimeSpan(secondsLeft))}</p>}
      <ErrorMessage>{error ?? state.warning}</ErrorMessage>
      {mayStartEarly && online.isHost && <EarlyStart gameInfo={gameInfo} players={players} online={online} />}
      <Button kind="quiet" disabled={isBusy} onClick={() => run(leave)}>
        {state.online?.isHost ? say.cancelInvitation : say.leave}
      </Button>
    </main>
  );
}
