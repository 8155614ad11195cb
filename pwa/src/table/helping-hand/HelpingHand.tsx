import { useState } from "preact/hooks";
import type { HelpingHand } from "../../contracts/helping-hand";
import type { TableState } from "../../contracts/host";
import { deviceStorage } from "../../lib/storage";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { describeHelpingHand } from "./describe";
import { say } from "./sentences";
import "./helping-hand.css";

/** The mark on the seat of whoever has the head start or the hints. */
export function HelpingHandMark({ seat, of: { headStart, hintsSeat } }: { seat: number; of: HelpingHand }) {
  if (seat !== headStart?.seat && seat !== hintsSeat) return null;
  return (
    <span class="helping-hand-mark" role="img" aria-label={say.isHelped}>
      {seat === headStart?.seat && <Icon name="plus" />}
      {seat === hintsSeat && <Icon name="bulb" />}
    </span>
  );
}

interface HelpingHandNoteProps {
  matchId: string;
  state: TableState;
  names: readonly string[];
}

/** Says what the marks mean. It stays until it is closed, since the board must not move under a finger. */
export function HelpingHandNote({ matchId, state, names }: HelpingHandNoteProps) {
  const key = `told/${matchId}/helping-hand`;
  const [isTold, setTold] = useState(() => deviceStorage.get(key, false));
  const text = describeHelpingHand(state.game, state.helpingHand, (seat) => names[seat] ?? "");
  if (!text || isTold || state.invite || state.common.reason !== null) return null;

  function close() {
    deviceStorage.set(key, true);
    setTold(true);
  }

  return <Note text={text} onClose={close} />;
}
