import { subscribe } from "../../../api/reconnecting-socket";
import type { Operation } from "../../../generated/group-operations";

/** After these, trying again is pointless. */
const NO_ACCESS_CODES = [
  "GROUP_NOT_FOUND",
  "MATCH_NOT_FOUND",
  "TOURNAMENT_NOT_FOUND",
  "BAD_TOKEN",
  "NO_TOKEN",
  "PLAYER_BANNED",
];
/** A connection counts as lost once the stream has been down for this long. */
const LOST_AFTER_MS = 1500;

interface Listener<Data> {
  /** `isFirst` since the stream last started. */
  onData: (data: Data, isFirst: boolean) => void;
  onConnectionLost?: () => void;
  /** The stream has ended for good. */
  onNoAccess?: () => void;
}

/** Follows one of a group's streams, until the returned function is called. */
export function followStream<Data, Variables extends Record<string, unknown>>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  { onData, onConnectionLost, onNoAccess }: Listener<NoInfer<Data>>,
): () => void {
  let lostTimer: number | undefined;
  let isFirst = true;

  const unsubscribe = subscribe(query, variables, {
    isUrgent: true,
    onData(data) {
      clearTimeout(lostTimer);
      lostTimer = undefined;
      const wasFirst = isFirst;
      isFirst = false;
      onData(data, wasFirst);
    },
    onInterrupted(codes) {
      isFirst = true;
      if (codes.some((code) => NO_ACCESS_CODES.includes(code))) {
        stop();
        onNoAccess?.();
      } else lostTimer ??= setTimeout(() => onConnectionLost?.(), LOST_AFTER_MS);
    },
    onRestart: () => (isFirst = true),
  });

  function stop() {
    clearTimeout(lostTimer);
    unsubscribe();
  }

  return stop;
}
