import { player } from "../../api/player";
import type { Player } from "../../contracts/host";
import { useObservable } from "../../lib/observable";
import { displayNames } from "../../ui/display-names";
import { PathIcon } from "../../ui/Icon";
import { openReportDialog, type ReportSubject } from "./ReportDialog";
import { say } from "./sentences";
import "./report.css";

const FLAG = "M6 21V4m0 1c4.5-3 7.5 3 13 0v9c-5.5 3-8.5-3-13 0";

interface ReportButtonProps extends ReportSubject {
  class?: string;
  showsLabel?: boolean;
  onOpen?: () => void;
}

/** A flag. Only a player can report, so a device that has none shows nothing. */
export function ReportButton({
  class: look = "button quiet report-flag",
  showsLabel,
  onOpen,
  ...subject
}: ReportButtonProps) {
  if (!useObservable(player)) return null;
  const label = say.report(subject.name);

  function open() {
    onOpen?.();
    openReportDialog(subject);
  }

  return (
    <button type="button" class={look} aria-label={label} title={label} onClick={open}>
      <PathIcon path={FLAG} />
      {showsLabel && label}
    </button>
  );
}

/**
 * By seat, who can be reported: nobody in one's own seat or a bot's. `ownSeat` is null for a spectator, who
 * knows the players' ids only as a member of their group.
 */
export function reportSubjects(
  match: ReportSubject["match"],
  players: readonly Player[],
  ownSeat: number | null,
) {
  const names = displayNames(players);
  return players.map(({ id }, seat): ReportSubject | null => {
    if (!id || seat === ownSeat) return null;
    return { playerId: id, name: names[seat] ?? "", match };
  });
}

/** It covers a seat at the top of the table. */
export function SeatReportButton({ subject }: { subject?: ReportSubject | null }) {
  return subject ? <ReportButton class="seat-report" {...subject} /> : null;
}
