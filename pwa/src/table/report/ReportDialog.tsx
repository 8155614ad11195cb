import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Report, sendReport } from "../../api/reports";
import { callApi } from "../../api/request";
import { findGameInfo } from "../../games/registry";
import { Block } from "../../generated/player-operations";
import { path } from "../../lib/navigation";
import { useStayOnPage } from "../../lib/stay-on-page";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { say as sayOnline } from "../online/sentences";
import { say } from "./sentences";

export interface ReportSubject {
  playerId: string;
  /** As this player sees it. */
  name: string;
  /** A match of theirs in which this player has a seat, or which they watch as a member of its group. */
  match?: { id: string; game: string };
  /** A group that they host, and whose name can be reported too. */
  groupId?: string;
  onBlocked?: () => unknown;
}

function reasonsFor({ match }: ReportSubject): Report["reason"][] {
  if (!match) return ["NAME", "PESTERING"];
  const hasWords = findGameInfo(match.game)?.traits.includes("words");
  return hasWords ? ["NAME", "WORDS", "CHEATING", "PESTERING"] : ["NAME", "CHEATING", "PESTERING"];
}

function BlockOffer({ playerId, name, match, onBlocked }: ReportSubject) {
  const [isBlocked, setBlocked] = useState(false);
  const { isBusy, error, run } = useAction();

  async function block() {
    await callApi(Block, { playerId });
    setBlocked(true);
    onBlocked?.();
  }

  return (
    <>
      <p class={isBlocked ? "handwritten" : "faint"} aria-live="polite">
        {isBlocked ? sayOnline.blocked(name) : `${say.blockAbout} ${match ? say.matchGoesOn : ""}`}
      </p>
      <ErrorMessage>{error}</ErrorMessage>
      {!isBlocked && (
        <Button kind="primary" disabled={isBusy} onClick={() => run(block)}>
          {say.blockToo(name)}
        </Button>
      )}
    </>
  );
}

function Outcome({ subject, outcome }: { subject: ReportSubject; outcome: "sent" | "queued" }) {
  const news = useRef<HTMLDivElement>(null);
  // The button that had the focus is gone.
  useLayoutEffect(() => news.current?.focus(), []);
  return (
    <>
      <div ref={news} class="stack report-outcome" role="status" tabIndex={-1}>
        <p class={outcome === "sent" ? "handwritten" : "side-note"}>{say[outcome]}</p>
        <p>
          {say.whatNext(subject.name)} <b>{say.tellAnAdult}</b>
        </p>
      </div>
      <BlockOffer {...subject} />
    </>
  );
}

function ReportDialog({ subject, onClose }: { subject: ReportSubject; onClose: () => void }) {
  const [outcome, setOutcome] = useState<"sent" | "queued">();
  const { isBusy, error, run } = useAction();
  const { playerId, name, match, groupId } = subject;
  useStayOnPage();

  function report(reason: Report["reason"], about?: Pick<Report, "groupId">) {
    run(() => sendReport({ playerId, reason, matchId: match?.id ?? null, ...about }).then(setOutcome));
  }

  return (
    <Dialog title={say.question(name)} onClose={onClose}>
      {outcome ? (
        <Outcome subject={subject} outcome={outcome} />
      ) : (
        <>
          <p>{isBusy ? say.sending : say.how}</p>
          {reasonsFor(subject).map((reason) => (
            <Button disabled={isBusy} onClick={() => report(reason)}>
              {say.reasons[reason]}
            </Button>
          ))}
          {groupId && (
            <Button disabled={isBusy} onClick={() => report("NAME", { groupId })}>
              {say.groupName}
            </Button>
          )}
          <ErrorMessage>{error}</ErrorMessage>
          {error && <BlockOffer {...subject} />}
        </>
      )}
    </Dialog>
  );
}

/**
 * The dialog is drawn apart from the screen. Otherwise the other player could close it, by withdrawing the
 * challenge or the listing on whose card it was opened.
 */
export function openReportDialog(subject: ReportSubject): void {
  const container = document.createElement("div");
  container.className = "report-dialog";
  document.body.append(container);
  const openedOn = path.value;
  const stopWatching = path.watch((current) => {
    if (current !== openedOn) close();
  });

  function close() {
    stopWatching();
    render(null, container);
    container.remove();
  }

  render(<ReportDialog subject={subject} onClose={close} />, container);
}
