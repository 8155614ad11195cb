import { useCallback } from "preact/hooks";
import { player } from "../../api/player";
import { callApi } from "../../api/request";
import { useRequest } from "../../api/use-request";
import { ReadOpponent, ReadPlayer } from "../../generated/player-operations";
import { markedName } from "../../ui/display-names";

interface Challenged {
  name: string;
  /** They have not met by a code given by hand. */
  isStranger: boolean;
}

async function readChallenged(playerId: string): Promise<Challenged> {
  const [opponent] = player.value ? (await callApi(ReadOpponent, { playerId })).items : [];
  if (opponent) return { name: markedName(opponent.player), isStranger: !opponent.metByHand };
  // A bot account can be challenged without having been met.
  return { name: markedName(await callApi(ReadPlayer, { playerId })), isStranger: true };
}

/** The player whom the form challenges, if any. */
export function useOpponent(playerId: string | null) {
  return useRequest(useCallback(async () => (playerId ? readChallenged(playerId) : null), [playerId]));
}
