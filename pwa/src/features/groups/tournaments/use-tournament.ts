import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { FollowTournament } from "../../../generated/group-operations";
import { followStream } from "../following/follow-stream";
import { type Tournament, withEarlierRounds } from "./tournament";

interface TournamentState {
  /** Missing until it has come, and once it is gone. */
  tournament?: Tournament;
  isConnectionLost?: boolean;
  /** It does not exist, or the player is not in its group. */
  isGone?: boolean;
}

/** Waits for a request that changes the tournament, and shows its answer. */
export type ShowAnswer = (request: Promise<Tournament>) => Promise<void>;

/** The latest known state of a tournament, from its stream or from the answer to a request. */
export function useTournament(id: string): TournamentState & { showAnswer: ShowAnswer } {
  const [state, setState] = useState<TournamentState>({});
  const sendingsRef = useRef(0);

  useEffect(
    () =>
      followStream(
        FollowTournament,
        { id },
        {
          onData({ tournament }) {
            sendingsRef.current += 1;
            setState((before) => ({ tournament: withEarlierRounds(tournament, before.tournament) }));
          },
          onConnectionLost: () => setState((before) => ({ ...before, isConnectionLost: true })),
          onNoAccess: () => setState({ isGone: true }),
        },
      ),
    [id],
  );

  const showAnswer = useCallback<ShowAnswer>(async (request) => {
    const sendingsBefore = sendingsRef.current;
    const tournament = await request;
    // A tournament has no version. If the stream has spoken meanwhile, the answer may be the older of the two.
    if (sendingsRef.current === sendingsBefore) setState((before) => ({ ...before, tournament }));
  }, []);

  return { ...state, showAnswer };
}
