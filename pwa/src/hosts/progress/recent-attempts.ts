/** The latest first attempts at puzzles, with their moves. They stay on the device: no file and no sync has them. */
import { DamagedProgress, decodeAttempt, encodeAttempt, listAt, objectAt } from "./format";
import { MergedStorage } from "./merged-storage";
import { dateOfPuzzle, type FirstAttempt, mergeAttempts, mergeRecords } from "./progress";

/** Of daily puzzles, and as many again of the others, so that endless play pushes out no unsent daily one. */
export const RECENT_ATTEMPTS_KEPT = 100;

export interface RecentAttempt {
  /** Rises with each attempt. The clock cannot say which are the latest, since it may be set back. */
  number: number;
  attempt: FirstAttempt;
  moves: readonly string[];
  /** The server has had the moves. */
  isSent: boolean;
}

type RecentAttempts = Readonly<Record<string, RecentAttempt>>;

function mergeOne(one: RecentAttempt, other: RecentAttempt): RecentAttempt {
  const attempt = mergeAttempts(one.attempt, other.attempt);
  const { moves } = attempt.finishedAt === one.attempt.finishedAt ? one : other;
  return { number: Math.max(one.number, other.number), attempt, moves, isSent: one.isSent || other.isSent };
}

function merge(one: RecentAttempts, other: RecentAttempts): RecentAttempts {
  const all = Object.entries(mergeRecords(one, other, mergeOne));
  all.sort(([, earlier], [, later]) => earlier.number - later.number);
  const dailies = all.filter(([id]) => dateOfPuzzle(id)).slice(-RECENT_ATTEMPTS_KEPT);
  const others = all.filter(([id]) => !dateOfPuzzle(id)).slice(-RECENT_ATTEMPTS_KEPT);
  return Object.fromEntries([...dailies, ...others]);
}

function encode(recent: RecentAttempts) {
  return Object.entries(recent).map(([id, each]) => ({ id, ...each, attempt: encodeAttempt(each.attempt) }));
}

function decodeOne(value: unknown): [string, RecentAttempt] {
  const { id, number, attempt, moves, isSent } = objectAt(value, "attempts");
  if (typeof id !== "string" || typeof number !== "number") throw new DamagedProgress("attempts");
  return [
    id,
    {
      number,
      attempt: decodeAttempt(attempt, id),
      moves: listAt(moves, id).map(String),
      isSent: isSent === true,
    },
  ];
}

export const recentAttempts = new MergedStorage<RecentAttempts>({
  name: "puzzle-attempts-1",
  empty: {},
  merge,
  encode,
  decode: (json) => Object.fromEntries(listAt(json, "attempts").map(decodeOne)),
});
