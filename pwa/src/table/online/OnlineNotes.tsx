import { useState } from "preact/hooks";
import type { AnyGame } from "../../contracts/game";
import type { TableState } from "../../contracts/host";
import type { OnlineState } from "../../contracts/online-match";
import { deviceStorage } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Note";
import { useAction } from "../../ui/use-action";
import { moveDescriberFor } from "../describe";
import { HolidayNote } from "../holiday/HolidayNote";
import type { TableSlots } from "../slots";
import { describeClosedOffer } from "./closed-offer";
import { MissedMovesNote } from "./MissedMovesNote";
import { AbsenceNote } from "./presence/AbsenceNote";
import { say } from "./sentences";

interface OnlineNotesProps {
  matchId: string;
  slots: TableSlots;
  state: TableState;
  online: OnlineState;
  game: AnyGame;
  names: readonly string[];
}

/** An open offer of a draw or a takeback, with the buttons that answer or withdraw it. */
function OfferNote({ state, online: { offer, requests }, names }: OnlineNotesProps) {
  const { isBusy, error, run } = useAction();
  const { seat } = state.common;
  if (!offer || seat === null || !state.own.length) return null;
  const answer = (accepts: boolean) => () => run(() => requests.answer(offer.kind, accepts));
  if (!offer.awaits.includes(seat))
    return (
      <Note text={error ?? say.asked[offer.kind]}>
        <Button disabled={isBusy} onClick={answer(false)}>
          {offer.seat === seat ? say.withdraw : say.decline}
        </Button>
      </Note>
    );
  return (
    <Note text={error ?? say.offered[offer.kind](names[offer.seat] ?? "")} isUrgent>
      <Button disabled={isBusy} onClick={answer(true)}>
        {say.accept}
      </Button>
      <Button disabled={isBusy} onClick={answer(false)}>
        {say.decline}
      </Button>
    </Note>
  );
}

/** Shown until it is closed, once on each device. */
function BegunOfflineNote({ matchId }: { matchId: string }) {
  const key = `told/${matchId}`;
  const [wasTold, setTold] = useState(deviceStorage.get(key, false));

  function close() {
    deviceStorage.set(key, true);
    setTold(true);
  }

  return wasTold ? null : <Note text={say.begunOffline} onClose={close} />;
}

/** What an online match has to say besides its board. */
export function OnlineNotes(props: OnlineNotesProps) {
  const { matchId, slots, state, online, game, names } = props;
  const isOver = state.common.reason !== null;
  const people = state.players.filter(({ bot, hasLeft }) => !bot && !hasLeft);
  const isSlowMatchBetweenPeople = online.isSlow && !isOver && state.own.length > 0 && people.length > 1;
  const closedOfferText =
    online.closedOffer && describeClosedOffer(online.closedOffer, state.common.seat, names);
  return (
    <>
      {online.unsent.map(({ move, refusal, discard }) =>
        refusal ? (
          <Note text={say.notPlayed(move, refusal)} isUrgent onClose={discard} />
        ) : (
          <Note text={say.moveQueued(move)}>
            <Button onClick={discard}>{say.discard}</Button>
          </Note>
        ),
      )}
      <AbsenceNote state={state} names={names} claim={online.requests.claim} />
      <HolidayNote online={online} ownSeat={state.common.seat} names={names} />
      <OfferNote key={online.offer?.kind} {...props} />
      {closedOfferText && <Note text={closedOfferText} onClose={online.closedOffer?.dismiss} />}
      {state.common.seat === null && !isOver && <Note text={say.watching} />}
      {online.wasBegunOffline && !isOver && <BegunOfflineNote matchId={matchId} />}
      {online.isAmongStrangers && state.own.length > 0 && !isOver && slots.StrangersNote && (
        <slots.StrangersNote />
      )}
      {isSlowMatchBetweenPeople && game.StandingOrder && (
        <game.StandingOrder
          sight={state.common}
          limit={online.standingOrderLimit}
          setLimit={online.requests.setStandingOrder}
        />
      )}
      <MissedMovesNote
        items={online.missed}
        names={names}
        describeMove={moveDescriberFor(game, state.common.view, names)}
      />
      {isSlowMatchBetweenPeople && slots.SlowMatchNote && <slots.SlowMatchNote matchId={matchId} />}
    </>
  );
}
