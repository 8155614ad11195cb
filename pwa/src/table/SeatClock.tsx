import type { TableState } from "../contracts/host";
import { BankClock } from "./BankClock";
import { TimeLeft } from "./TimeLeft";

interface SeatClockProps {
  /** The match's clock. */
  clock: () => number;
  state: TableState;
  seat: number;
}

/** A seat's bank, or else the time for its move. Both stand still during a pause. */
export function SeatClock({ clock, state, seat }: SeatClockProps) {
  const { online, players, common } = state;
  const deadline = state.deadlines?.[seat] ?? null;
  const pausedUntil = online?.pausedUntil ?? 0;
  const pausableClock = () => Math.max(clock(), pausedUntil);
  const isPaused = pausedUntil > clock();
  if (!online?.bank) return <TimeLeft clock={pausableClock} until={deadline} isPaused={isPaused} />;
  // Our bots never lose on time.
  if (players[seat]?.bot || players[seat]?.hasLeft || common.reason !== null) return null;
  return (
    <BankClock
      clock={pausableClock}
      deadline={deadline}
      held={online.timeLeft[seat] ?? 0}
      size={online.bank.seconds}
      isPaused={isPaused}
      isOwn={seat === common.seat}
    />
  );
}
