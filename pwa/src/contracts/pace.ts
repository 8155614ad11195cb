/** Each seat's time for the whole match, in seconds. It gains the increment at each turn, up to `seconds`. */
export interface Bank {
  seconds: number;
  increment: number;
}

/** How an online match is timed: by the move, by a bank, or with neither not at all. */
export interface Pace {
  /** It is ignored beside a bank. */
  secondsPerMove?: number | null;
  bank?: Bank | null;
}

/** The most seconds that one decision can take. Null if the match is untimed. */
export const longestWait = ({ secondsPerMove, bank }: Pace) => bank?.seconds ?? secondsPerMove ?? null;

export const DAY_IN_SECONDS = 86_400;

/** Untimed, live, or by correspondence. */
export type Speed = "none" | "live" | "days";

export function speedOf(pace: Pace): Speed {
  const seconds = longestWait(pace);
  if (seconds === null) return "none";
  return seconds < DAY_IN_SECONDS ? "live" : "days";
}

export const isLive = (pace: Pace) => speedOf(pace) === "live";

export const isByCorrespondence = (pace: Pace) => speedOf(pace) === "days";

/** A pace as the API's mutations take it. */
export const paceArguments = ({ secondsPerMove, bank }: Pace) => ({
  secondsPerMove: bank ? null : (secondsPerMove ?? null),
  bankSeconds: bank?.seconds ?? null,
  bankIncrement: bank?.increment ?? null,
});
