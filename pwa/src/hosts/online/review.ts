import { callApi } from "../../api/request";
import type { Reel, ReviewSource } from "../../contracts/review";
import { ReadMatchToReview, ReadReel, type ReadReelVariables } from "../../generated/match-operations";
import { readTurningPoints } from "./analysis";
import { historyItemOf } from "./history";
import { linkTo } from "./links";
import { playersOf } from "./players";

async function readReel(variables: ReadReelVariables): Promise<Reel> {
  const reel = await callApi(ReadReel, variables);
  const frames = reel.frames.map((frame) => {
    const { viewJson: view, turn = null, reason = null, ...rest } = frame.sight;
    const sight = { ...rest, seat: variables.seat, view, turn, reason, legalMoves: [], mayTakeBack: false };
    return { ...historyItemOf(frame), step: frame.step, elapsed: frame.elapsed, sight };
  });
  return { steps: reel.steps, frames };
}

/** A finished match on the server, for its players and for whoever has its key. */
export async function onlineReviewSource(matchId: string, watchKey: string | null): Promise<ReviewSource> {
  const match = await callApi(ReadMatchToReview, { matchId, watchKey });
  return {
    game: match.game,
    players: playersOf(match).map((player, seat) => ({ ...player, id: match.players[seat]?.playerId })),
    seat: match.seat ?? 0,
    ownSeat: match.seat,
    reel: (seat, first, count) => readReel({ matchId, watchKey, seat, first, count }),
    turningPoints: (signal) => readTurningPoints(matchId, watchKey, signal),
    retryPath: ({ seat, step }) => (seat === match.seat ? `/retry-online/${matchId}_${step}` : null),
    link: () => Promise.resolve(linkTo("replay", matchId, match.watchKey ?? watchKey)),
  };
}
