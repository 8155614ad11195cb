import { PAGE_SIZE, usePagedRequest } from "../../api/use-request";
import { ReadAdminLog } from "../../generated/admin-operations";
import { formatDateTime } from "../../lib/format-time";
import { interfaceLanguage } from "../../lib/language";
import { useLoaded } from "../../lib/use-loaded";
import { ListStatus } from "../shared/ListStatus";
import { describeDetail } from "./log-details";
import { PlayerId } from "./PlayerActions";
import { say } from "./sentences";
import { callAsAdmin } from "./session";
import { loadNamesOfUses } from "./word-uses";

const readLog = (cursor: string | null) => callAsAdmin(ReadAdminLog, { cursor, limit: PAGE_SIZE });

export function ActionLog() {
  const paged = usePagedRequest(readLog);
  const namesOfUses = useLoaded(loadNamesOfUses, interfaceLanguage.value);
  const entries = paged.value?.flatMap(({ items }) => items) ?? [];
  const actionNames: Partial<Record<string, string>> = say.loggedActions;
  return (
    <>
      <ul class="match-rows bare">
        {entries.map(({ at, action, playerId, playerName, detail, address }) => (
          <li class="card">
            <p>
              <b>{actionNames[action] ?? action}</b> <bdi translate={false}>{playerName}</bdi>
            </p>
            {playerId && <PlayerId id={playerId} />}
            {detail && namesOfUses && (
              <p>
                <bdi translate={false}>{describeDetail(action, detail, namesOfUses)}</bdi>
              </p>
            )}
            <p class="faint">
              {formatDateTime(at)} · {address ?? say.commandLine}
            </p>
          </li>
        ))}
      </ul>
      <ListStatus of={paged} empty={!entries.length && say.emptyLog} />
    </>
  );
}
