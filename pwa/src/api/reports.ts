/**
 * Reports to whoever runs the server. Each is stored on the device until the server has answered. The server
 * keeps one of each, so it is safe to send one again.
 */
import { refusalOf } from "../contracts/refusal";
import { SendReport, type SendReportVariables } from "../generated/player-operations";
import { deviceStorage } from "../lib/storage";
import { callApi } from "./request";

export type Report = SendReportVariables;

const STORAGE_KEY = "reports";
const RETRY_MS = 15_000;
/** After these the same report is sent again. */
const TEMPORARY_CODES = [
  "UNREACHABLE",
  "STORE_UNAVAILABLE",
  "BUSY",
  "BODY_CUT_SHORT",
  "TOO_MANY_REQUESTS",
  "INTERNAL_ERROR",
];
/** A report that was promised to go outlasts these, and is tried again at the next visit. */
const CODES_THAT_PASS = ["TOO_MANY_REPORTS", "TOO_MANY_OPEN_REPORTS", "PLAYER_BANNED"];

let retryTimer: number | undefined;

const unsentReports = () => deviceStorage.get<Report[]>(STORAGE_KEY, []);

function unsentReportsBut({ playerId, reason, matchId, groupId }: Report): Report[] {
  return unsentReports().filter(
    (other) =>
      other.playerId !== playerId ||
      other.reason !== reason ||
      other.matchId !== matchId ||
      other.groupId !== groupId,
  );
}

function forget(report: Report): void {
  deviceStorage.set(STORAGE_KEY, unsentReportsBut(report));
}

async function send(report: Report, { wasQueued }: { wasQueued: boolean }): Promise<"sent" | "queued"> {
  try {
    await callApi(SendReport, report);
  } catch (failure) {
    const { code } = refusalOf(failure);
    if (wasQueued && CODES_THAT_PASS.includes(code)) return "queued";
    if (TEMPORARY_CODES.includes(code)) {
      retryTimer ??= setTimeout(sendQueuedReports, RETRY_MS);
      return "queued";
    }
    forget(report);
    throw failure;
  }
  forget(report);
  return "sent";
}

/** A report that is "queued" is sent later, on this visit or another. A refusal is thrown. */
export function sendReport(report: Report): Promise<"sent" | "queued"> {
  deviceStorage.set(STORAGE_KEY, [...unsentReportsBut(report), report]);
  return send(report, { wasQueued: false });
}

export function sendQueuedReports(): void {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  for (const report of unsentReports()) send(report, { wasQueued: true }).catch(refusalOf);
}
