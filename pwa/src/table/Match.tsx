import { useLayoutEffect } from "preact/hooks";
import type { Host, TableState } from "../contracts/host";
import { findGameInfo, loadGame } from "../games/registry";
import { useObservable } from "../lib/observable";
import { say as sayCommon } from "../lib/sentences";
import { useLoaded } from "../lib/use-loaded";
import { MeaningsScope } from "../ui/meanings/Meanings";
import { MessagePage } from "../ui/MessagePage";
import { LoadingMatch } from "./LoadingMatch";
import { WaitingRoom } from "./online/WaitingRoom";
import type { TableSlots } from "./slots";
import { Table } from "./Table";

interface MatchProps {
  id: string;
  host: Host;
  slots: TableSlots;
}

function LoadedMatch({ id, host, slots, state }: MatchProps & { state: TableState }) {
  const game = useLoaded(loadGame, state.game);
  const gameInfo = findGameInfo(state.game);
  if (!gameInfo) return <MessagePage canRetry>{sayCommon.loadingFailed}</MessagePage>;
  if (state.invite) return <WaitingRoom state={state} gameInfo={gameInfo} game={game} code={state.invite} />;
  if (!game) return <LoadingMatch />;
  return (
    <MeaningsScope>
      <Table matchId={id} host={host} state={state} gameInfo={gameInfo} game={game} slots={slots} />
    </MeaningsScope>
  );
}

/** One match, on this device or online: first its waiting room if a seat is open, then its table. */
export function Match({ id, host, slots }: MatchProps) {
  useLayoutEffect(() => host.open(), [host]);
  const state = useObservable(host.state);
  if (state === null) return <LoadingMatch />;
  if (typeof state === "string") return <MessagePage canRetry>{state}</MessagePage>;
  return <LoadedMatch id={id} host={host} slots={slots} state={state} />;
}
