import type { TableState } from "../../../contracts/host";
import type { Requests } from "../../../contracts/online-match";
import { serverNow } from "../../../api/server-time";
import { interfaceLanguage } from "../../../lib/language";
import { Button } from "../../../ui/Button";
import { Note } from "../../../ui/Note";
import { useAction } from "../../../ui/use-action";
import { TimeLeft } from "../../TimeLeft";
import { say } from "./sentences";
import "./presence.css";

interface AbsenceNoteProps {
  state: TableState;
  names: readonly string[];
  claim: Requests["claim"];
}

const listOf = (names: readonly string[]) => new Intl.ListFormat(interfaceLanguage.value).format(names);

function ClaimNote({ text, label, claim }: { text: string; label: string; claim: Requests["claim"] }) {
  const { isBusy, error, run } = useAction();
  return (
    <Note text={error ?? text} isUrgent>
      <Button disabled={isBusy} onClick={() => run(claim)}>
        {label}
      </Button>
    </Note>
  );
}

/**
 * Says that an awaited player is not connected. If the terms allow a claim, it has a countdown and then a
 * button. It never shows on the player's own turn, when it would move the board under their finger.
 */
export function AbsenceNote({ state: { players, common }, names, claim }: AbsenceNoteProps) {
  if (common.seat === null || common.toAct.includes(common.seat)) return null;
  const away = common.toAct.flatMap((seat) => {
    const presence = players[seat]?.presence;
    return presence && !presence.isConnected ? { ...presence, name: names[seat] ?? "" } : [];
  });
  if (!away.length) return null;

  const gone = away.filter(({ isClaimable }) => isClaimable).map(({ name }) => name);
  const stillPlaying = players.filter(({ hasLeft }) => !hasLeft).length;
  if (gone.length) {
    const label = stillPlaying - gone.length > 1 ? say.goOnWithout : say.claimWin;
    return <ClaimNote text={say.isLongGone(listOf(gone), gone.length)} label={label} claim={claim} />;
  }

  const text = say.isAway(listOf(away.map(({ name }) => name)), away.length);
  const moments = away.flatMap(({ claimableAt }) => claimableAt ?? []);
  if (!moments.length) return <Note text={text} kind="absence-note" />;
  return (
    <Note text={`${text} ${stillPlaying > 2 ? say.mayReplaceSoon : say.mayWinSoon}`}>
      <span class="claim-countdown handwritten">
        <TimeLeft clock={serverNow} until={Math.min(...moments)} />
      </span>
    </Note>
  );
}
