import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { findGameInfo, gameName } from "../../../games/registry";
import { CallOffMatch } from "../../../generated/group-operations";
import { interfaceLanguage } from "../../../lib/language";
import { hasNoResult } from "../../../table/describe";
import { say as sayTable } from "../../../table/sentences";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { openMatch } from "../following/attendance";
import { giveSeatQuestion } from "../give-seat";
import {
  findMember,
  type Group,
  type GroupMatch,
  isMine,
  isOrganiser,
  matchesInPlay,
  roundInPlay,
  seatNames,
} from "../group";
import { LiveBoard } from "../LiveBoard";
import { say } from "../sentences";
import { GameLine } from "./GamePicker";
import type { GroupDialogProps, GroupProps } from "./props";
import { useConfirmation } from "../use-confirmation";

const listNames = (match: GroupMatch) =>
  new Intl.ListFormat(interfaceLanguage.value).format(seatNames(match));

/** What an organiser can do about a match that does not move. */
function StuckMatchDialog({ group, receive, onClose, match }: GroupDialogProps & { match: GroupMatch }) {
  const { confirm, dialog } = useConfirmation();
  const subject = { groupId: group.id, matchId: match.id };
  const names = seatNames(match);

  function giveSeat(playerId: string, name: string) {
    const question = giveSeatQuestion({ ...subject, playerId }, name, receive);
    confirm({ ...question, action: () => question.action().then(onClose) });
  }

  function callOff() {
    confirm({
      title: say.callOffQuestion,
      about: say.callOffAbout,
      confirmLabel: say.callOff,
      action: () => callApi(CallOffMatch, subject).then(receive).then(onClose),
    });
  }

  return (
    dialog ?? (
      <Dialog title={say.someoneMissing} onClose={onClose}>
        {match.players.map(({ playerId, hasLeft }, seat) => {
          const name = names[seat] ?? "";
          return (
            playerId &&
            !hasLeft &&
            playerId !== group.myId && (
              <Button key={playerId} icon="bot" onClick={() => giveSeat(playerId, name)}>
                {say.botFor(name)}
              </Button>
            )
          );
        })}
        <Button onClick={callOff}>{say.callOff}</Button>
      </Dialog>
    )
  );
}

function MatchInPlay({
  match,
  showsBoard,
  ...props
}: GroupProps & { match: GroupMatch; showsBoard: boolean }) {
  const { group } = props;
  const [isMending, setMending] = useState(false);
  const gameInfo = findGameInfo(match.game);
  const isOwn = isMine(group, match);
  if (!gameInfo) return null;
  return (
    <article class={`card stack group-match ${isOwn ? "is-own" : ""}`} aria-label={listNames(match)}>
      {showsBoard ? (
        <>
          <h3>{gameName(gameInfo)}</h3>
          <LiveBoard groupId={group.id} match={match} />
        </>
      ) : (
        <GameLine gameInfo={gameInfo}>{listNames(match)}</GameLine>
      )}
      <footer>
        <Button
          kind={isOwn ? "primary" : "plain"}
          icon={isOwn ? undefined : "eye"}
          onClick={() => openMatch(group, match)}
        >
          {isOwn ? say.backToMatch : say.watch}
        </Button>
        {isOrganiser(group) && !match.isChallenge && !match.tournamentId && (
          <Button onClick={() => setMending(true)}>{say.someoneMissing}</Button>
        )}
      </footer>
      {isMending && <StuckMatchDialog {...props} match={match} onClose={() => setMending(false)} />}
    </article>
  );
}

/** One's own come first. Someone who is in none sees the first board live, and is told that their turn will come. */
export function MatchesInPlay(props: GroupProps) {
  const { group } = props;
  // A tournament's page has the rest of its matches.
  const matches = matchesInPlay(group)
    .filter((match) => !match.tournamentId || isMine(group, match))
    .sort((one, other) => Number(isMine(group, other)) - Number(isMine(group, one)));
  const round = roundInPlay(group);
  const isWaiting = round.length > 0 && !round.some((match) => isMine(group, match));
  if (!matches.length) return null;
  return (
    <section class="stack" aria-label={say.inPlay}>
      {isWaiting && findMember(group, group.myId)?.isPlaying && (
        <p class="side-note" role="status">
          {say.youPlayNext}
        </p>
      )}
      {matches.map((match) => (
        <MatchInPlay key={match.id} {...props} match={match} showsBoard={isWaiting && match === round[0]} />
      ))}
    </section>
  );
}

function describeOutcome(match: GroupMatch): string {
  const winners = seatNames(match).filter((_, seat) => match.winners.includes(seat));
  if (hasNoResult(match.reason)) return say.noResult;
  if (match.players.length === 1) return sayTable.over;
  return winners.length ? sayTable.wins(winners) : sayTable.draw;
}

/** The finished matches of the last round. */
export function Results({ group }: { group: Group }) {
  const finished = group.matches.filter(({ status }) => status === "FINISHED");
  if (!finished.length) return null;
  return (
    <section class="stack">
      <h2>{say.lastResults}</h2>
      <ul class="game-picker bare">
        {finished.map((match) => {
          const gameInfo = findGameInfo(match.game);
          return (
            gameInfo && (
              <li key={match.id}>
                <button type="button" onClick={() => openMatch(group, match)}>
                  <GameLine gameInfo={gameInfo}>
                    {listNames(match)} · <b>{describeOutcome(match)}</b>
                  </GameLine>
                </button>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
