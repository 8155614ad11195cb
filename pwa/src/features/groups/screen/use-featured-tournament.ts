import { useState } from "preact/hooks";
import { isByCorrespondence } from "../../../contracts/pace";
import { type Group, roundInPlay } from "../group";
import { tournamentInAddress } from "../paths";
import { useTournamentList } from "../tournaments/use-tournament-list";

/**
 * The id of the tournament that a big screen shows: the one in its address, or else the one that the room is
 * playing or entering. Its podium stays until the group turns to something else.
 */
export function useFeaturedTournament(group: Group): string | undefined {
  const all = useTournamentList(group).value ?? [];
  const inRoom = all.filter((tournament) => !isByCorrespondence(tournament));
  const playing = inRoom.find(({ status }) => status === "PLAYING");
  const current = playing ?? inRoom.find(({ status }) => status === "WAITING");
  const round = group.round?.number;
  const [last, setLast] = useState<{ id: string; round?: number }>();
  if (current && (last?.id !== current.id || last.round !== round)) setLast({ id: current.id, round });

  const asked = all.find(({ id }) => id === tournamentInAddress());
  if (asked ?? playing) return (asked ?? playing)?.id;
  if (group.pick || roundInPlay(group).length) return undefined;
  const justOver = all.find(({ id, isCalledOff }) => id === last?.id && !isCalledOff && last.round === round);
  return (current ?? justOver)?.id;
}
