import { useState } from "preact/hooks";
import type { TableState } from "../contracts/host";
import { deviceStorage } from "../lib/storage";
import { Note } from "../ui/Note";
import { say } from "./sentences";

interface LeaversNoteProps {
  matchId: string;
  state: TableState;
  names: readonly string[];
}

/** Says why a seat plays on without its player. Each departure is told once on a device. */
export function LeaversNote({ matchId, state: { players, common, online }, names }: LeaversNoteProps) {
  const key = `told/${matchId}/left`;
  const [told, setTold] = useState(() => deviceStorage.get<number[]>(key, []));
  const leavers = players.flatMap(({ hasLeft }, seat) => (hasLeft ? [seat] : []));
  const untold = leavers.filter((seat) => !told.includes(seat));
  if (common.reason !== null || !untold.length) return null;

  function close() {
    deviceStorage.set(key, leavers);
    setTold(leavers);
  }

  const hasLeftToo = untold.some((seat) => seat === common.seat);
  const wasClaimedFrom = online?.missed.some(
    ({ ruling }) => ruling?.type === "claimed" && ruling.seats.some((seat) => seat === common.seat),
  );
  const ownText = wasClaimedFrom ? say.replacedByAbsence : say.youLeft;
  const text = hasLeftToo ? ownText : say.othersLeft(untold.map((seat) => names[seat] ?? ""));
  return <Note text={text} onClose={close} />;
}
