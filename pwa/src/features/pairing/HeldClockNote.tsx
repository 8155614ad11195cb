import { useEffect, useState } from "preact/hooks";
import type { TableState } from "../../contracts/host";
import { useIsClockHeld } from "../../table/online/use-held-clock";
import { Note } from "../../ui/Note";
import { say } from "./sentences";

/** The clock starts within this long of the called player's own arrival, and they need no note. */
const SHOWN_AFTER_MS = 1500;

/** Says why the clock of a paired match stands still. */
export function HeldClockNote({ state }: { state: TableState }) {
  const isHeld = useIsClockHeld(state);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return isHeld && isDue ? <Note text={say.clockHeld} /> : null;
}
