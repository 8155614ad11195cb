import { useCallback, useEffect, useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { type RequestState, useRequest } from "../../../api/use-request";
import { ReadTournaments } from "../../../generated/group-operations";
import type { Group } from "../group";
import type { Outline } from "./tournament";

/** Every member who looks at the group reads the list again, so a large group does so less often. */
const PAUSE_MS_PER_MEMBER = 40;
const RETRY_MS = 5000;

/** A group's tournaments, newest first. It has no stream, and is read again after the group has changed. */
export function useTournamentList({ id: groupId, version, members }: Group): RequestState<Outline[]> {
  const list = useRequest(
    useCallback(async () => (await callApi(ReadTournaments, { groupId })).items, [groupId]),
  );
  const { isBusy, error, reload } = list;
  const [readVersion, setReadVersion] = useState(version);
  const isOutdated = readVersion !== version;
  const pause = error ? RETRY_MS : members.length * PAUSE_MS_PER_MEMBER;
  const [isDue, setDue] = useState(false);

  useEffect(() => {
    if (isBusy || !(isOutdated || error)) return;
    const timer = setTimeout(() => setDue(true), pause);
    return () => clearTimeout(timer);
  }, [isBusy, isOutdated, error, pause]);

  useEffect(() => {
    if (!isDue) return;
    setDue(false);
    setReadVersion(version);
    reload();
  }, [isDue, version, reload]);

  return list;
}
