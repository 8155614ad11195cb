import { inbox } from "../../api/inbox";
import { pushStatus } from "../../api/pushes";
import { callOverSocket } from "../../api/reconnecting-socket";
import { callApi, sendAndForget } from "../../api/request";
import type { HistoryItem } from "../../contracts/history";
import {
  MarkSeen,
  type MarkSeenVariables,
  ReadHistory,
  type WholeMatch,
} from "../../generated/match-operations";
import { historyItemOf } from "./history";
import { lastSeen } from "./inbox/open-table";

/** Well within the 3 s for which the server holds a push back. */
const PROMPT_REPORT_MS = 1000;
/** With no push to stop, a report only tells the player's other devices. Their next move mostly comes first. */
const LAZY_REPORT_MS = 60_000;

const mayGetPushes = () => pushStatus.value === "on" || inbox.value?.hasPushes !== false;

/** Tells the server which version of a match the player has seen, and fetches the moves that they missed. */
export class SeenTracker {
  missed: readonly HistoryItem[] = [];
  #wasAway = true;
  #seenVersion = 0;
  /** What has been seen, and waits to be reported. */
  #unreported?: MarkSeenVariables;
  #reportTimer?: number;

  constructor(private readonly onMissedChange: () => void) {}

  /** The page is hidden or the stream has stopped, so the player misses whatever happens next. */
  markAway(): void {
    this.#wasAway = true;
    this.#report();
  }

  /** The player has this state on screen, and it is the server's latest. */
  markSeen({ id: matchId, version, seenVersion, status }: WholeMatch): void {
    const isSpectator = typeof seenVersion !== "number";
    if (isSpectator) return;
    // A failover may have taken back what was seen.
    const seenBefore = Math.max(Math.min(this.#seenVersion, version), seenVersion);
    const wasAway = this.#wasAway;
    this.#wasAway = false;
    this.#seenVersion = Math.max(seenBefore, version);
    lastSeen.value = { matchId, version };
    // The player's own move has marked the match as seen.
    if (seenVersion >= version) this.#takeUnreported();
    const isNews = version > seenBefore;
    // The report made as the stream stopped may have been lost with the network.
    const isReportLost = wasAway && seenVersion < version;
    if (!isNews && !isReportLost) return;
    this.#unreported = { matchId, version };
    if (wasAway || status !== "PLAYING") this.#report();
    else this.#reportLater();
    if (isNews && wasAway && status !== "WAITING")
      this.#fetchMissed(matchId, seenBefore, version).catch(() => undefined);
  }

  clearMissed(): void {
    this.missed = [];
  }

  #takeUnreported(): MarkSeenVariables | undefined {
    const unreported = this.#unreported;
    clearTimeout(this.#reportTimer);
    this.#unreported = this.#reportTimer = undefined;
    return unreported;
  }

  /** If it is lost, a needless push may follow. It is made again when the player is back. */
  #report(): void {
    const seen = this.#takeUnreported();
    if (seen) sendAndForget(MarkSeen, seen);
  }

  /** One report then covers a run of changes, and a move of the player's makes it needless. */
  #reportLater(): void {
    const report = () => {
      const seen = this.#takeUnreported();
      if (seen) callOverSocket(MarkSeen, seen).catch(() => sendAndForget(MarkSeen, seen));
    };
    this.#reportTimer ??= setTimeout(report, mayGetPushes() ? PROMPT_REPORT_MS : LAZY_REPORT_MS);
  }

  async #fetchMissed(matchId: string, after: number, upTo: number): Promise<void> {
    const { history } = await callApi(ReadHistory, { matchId, after });
    this.missed = history
      .filter(({ version }) => version <= upTo)
      .map(historyItemOf)
      .filter(({ seat, ruling }) => seat !== null || ruling);
    this.onMissedChange();
  }
}
