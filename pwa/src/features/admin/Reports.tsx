import { useCallback, useState } from "preact/hooks";
import { PAGE_SIZE, usePagedRequest } from "../../api/use-request";
import {
  CloseReport,
  CloseReportsAgainst,
  ReadReports,
  type ReportFields,
} from "../../generated/admin-operations";
import { formatDateTime } from "../../lib/format-time";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { ListStatus } from "../shared/ListStatus";
import { nameOfGame } from "./format";
import { ActionDialog, PlayerActions, PlayerId } from "./PlayerActions";
import { say } from "./sentences";
import { callAsAdmin } from "./session";
import { useNews } from "./use-news";

function MatchEvidence({ match, isOpen }: { match: NonNullable<ReportFields["match"]>; isOpen: boolean }) {
  const terms = [
    nameOfGame(match.game),
    match.amongStrangers ? say.amongStrangers : say.amongFriends,
    match.isRated && say.rated,
    match.isInPlay && say.inPlay,
    match.hasWon && say.hasWon,
  ];
  return (
    <>
      <p>{terms.filter(Boolean).join(" · ")}</p>
      {match.moves.length > 0 ? (
        <details open={isOpen}>
          <summary>{say.theirMoves(match.moves.length)}</summary>
          <ol
            class="admin-moves"
            translate={false}
            tabIndex={0}
            aria-label={say.theirMoves(match.moves.length)}
          >
            {match.moves.map((move) => (
              <li>
                <bdi>{move}</bdi>
              </li>
            ))}
          </ol>
        </details>
      ) : (
        <p>{say.noMoves}</p>
      )}
      {match.movesWithheld > 0 && <p class="faint">{say.movesWithheld(match.movesWithheld)}</p>}
      {match.movesLeftOut > 0 && <p class="faint">{say.movesLeftOut(match.movesLeftOut)}</p>}
    </>
  );
}

function ReportedGroup({ id, name, onDone }: { id: string; name: string; onDone: (news: string) => void }) {
  const [isRenaming, setRenaming] = useState(false);
  return (
    <>
      <p>{say.groupNamed(name)}</p>
      <Button onClick={() => setRenaming(true)}>{say.actions.renameGroup.label}</Button>
      {isRenaming && (
        <ActionDialog
          action="renameGroup"
          target={{ id, name }}
          onDone={onDone}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

function ReportCard({ report, onDone }: { report: ReportFields; onDone: (news: string) => void }) {
  const { isBusy, error, run } = useAction();
  const { player, reason, nameThen, challenges, match, closedAt } = report;
  const close = () => callAsAdmin(CloseReport, { reportId: report.id }).then(() => onDone(say.reportClosed));
  const closeAll = () =>
    callAsAdmin(CloseReportsAgainst, { playerId: report.playerId }).then(() => onDone(say.allClosed));
  const hasChallenges = reason === "PESTERING" || challenges.standing + challenges.recent > 0;
  return (
    <article class="card stack">
      <h2>
        <bdi translate={false}>{nameThen}</bdi> <span class="tag">{say.reasons[reason]}</span>{" "}
        {player?.bannedAt && <span class="tag">{say.isBanned}</span>}
      </h2>
      <PlayerId id={report.playerId} />
      {report.groupId && report.groupName && (
        <ReportedGroup id={report.groupId} name={report.groupName} onDone={onDone} />
      )}
      {!player && <p class="side-note">{say.playerDeleted}</p>}
      {player && player.name !== nameThen && <p>{say.nowNamed(player.name)}</p>}
      {player && player.publicName !== player.name && <p>{say.shownAs(player.publicName)}</p>}
      {player && player.openReports > 1 && <p>{say.openReports(player.openReports)}</p>}
      {player && player.blockedBy > 0 && <p>{say.blockedBy(player.blockedBy)}</p>}
      {hasChallenges && <p>{say.challenges(challenges.standing, challenges.recent)}</p>}
      {match && <MatchEvidence match={match} isOpen={reason === "WORDS"} />}
      <p class="faint">
        {formatDateTime(report.createdAt)} ·{" "}
        {report.reporterName
          ? say.reportedBy(report.reporterName, report.reportsByReporter)
          : say.reporterDeleted}
        {closedAt && ` · ${say.closedOn(formatDateTime(closedAt))}`}
      </p>
      {player && <PlayerActions player={player} onDone={onDone} />}
      <ErrorMessage>{error}</ErrorMessage>
      {!closedAt && (
        <footer>
          <Button icon="check" disabled={isBusy} onClick={() => run(close)}>
            {say.closeReport}
          </Button>
          {player && player.openReports > 1 && (
            <Button disabled={isBusy} onClick={() => run(closeAll)}>
              {say.closeAll(player.openReports)}
            </Button>
          )}
        </footer>
      )}
    </article>
  );
}

function ReportList({ isClosed }: { isClosed: boolean }) {
  const paged = usePagedRequest(
    useCallback((cursor) => callAsAdmin(ReadReports, { isClosed, cursor, limit: PAGE_SIZE }), [isClosed]),
  );
  const { news, onDone } = useNews(paged.reload);
  const reports = paged.value?.flatMap(({ items }) => items) ?? [];
  const total = paged.value?.[0]?.total;
  return (
    <>
      <div class="card-line">
        <p class="faint">{total !== undefined && say.reportCount(total)}</p>
        <Button kind="quiet" icon="turn" disabled={paged.isBusy} onClick={paged.reload}>
          {say.refresh}
        </Button>
      </div>
      {reports.map((report) => (
        <ReportCard key={report.id} report={report} onDone={onDone} />
      ))}
      <ListStatus of={paged} />
      {news}
    </>
  );
}

export function Reports() {
  const [isClosed, setClosed] = useState(false);
  const choices = [
    { value: false, text: say.open },
    { value: true, text: say.closed },
  ];
  return (
    <>
      <Choice
        label={say.tabs.reports}
        isLabelHidden
        choices={choices}
        value={isClosed}
        onChange={setClosed}
      />
      <ReportList key={isClosed} isClosed={isClosed} />
    </>
  );
}
