/** The score that a friend's link asks the player to beat. */
import { deviceStorage } from "../../lib/storage";
import { numberInQuery } from "./paths";
import { describeScore } from "./play/scores";
import type { Position } from "./play/source";
import { MOST_ATTEMPTS } from "./play/stored-attempts";
import { say } from "./sentences";

const KEY = "puzzle-friend-scores";

/** From the address, or else from the last link to this puzzle, since the list leads back to it with no score. */
export function friendScoreFor(id: string): number | undefined {
  const scores = deviceStorage.get<Partial<Record<string, number>>>(KEY, {});
  const linked = numberInQuery("beat");
  if (linked === undefined) return scores[id];
  const others = Object.entries(scores).filter(([other]) => other !== id);
  deviceStorage.set(KEY, Object.fromEntries([...others, [id, linked] as const].slice(-MOST_ATTEMPTS)));
  return linked;
}

/** A Donjon pile that a friend sent is solved by beating that friend, whatever the core's own target is. */
export function againstFriend(position: Position, friendScore: number): Position {
  const { puzzle, attempt } = position;
  const goal = { ...puzzle.goal, detail: say.beatThis(describeScore(puzzle.game, friendScore)) };
  return {
    ...position,
    puzzle: { ...puzzle, goal, target: friendScore + 1 },
    attempt: { ...attempt, isSolved: attempt.isFinished && attempt.score > friendScore },
  };
}
