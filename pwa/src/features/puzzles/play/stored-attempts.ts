/** The latest attempt at each puzzle, kept on the device so that it outlives a reload. */
import { deviceStorage } from "../../../lib/storage";

const PREFIX = "puzzle-attempt/";
/** The clock's reading is stored apart, so that a tab which only watches never writes over another's move. */
const CLOCK_PREFIX = "puzzle-clock/";
const MS_BETWEEN_CLOCK_WRITES = 1000;
/** Beyond this many, the finished attempts go first, then the oldest. Results are kept elsewhere. */
export const MOST_ATTEMPTS = 100;

export interface StoredAttempt {
  /** From 1. It rises each time that the player starts again. */
  number: number;
  moves: readonly string[];
  /** How many of the moves the player made on purpose. The others were sent by the board as a word was typed. */
  turn: number;
  isFinished: boolean;
  /** When the clock was started, in milliseconds since 1970. Null until then, and in a puzzle with no clock. */
  startedAt: number | null;
  /** The clock's highest reading so far, in milliseconds. */
  spent: number;
  /** It rises with each write on this device, whatever the device's clock says. */
  order: number;
}

export const freshAttempt = (number = 1): StoredAttempt => ({
  number,
  moves: [],
  turn: 0,
  isFinished: false,
  startedAt: null,
  spent: 0,
  order: 0,
});

export const isUnderWay = ({ moves, startedAt, isFinished }: StoredAttempt) =>
  !isFinished && (moves.length > 0 || startedAt !== null);

/** Whether the two stand at the same point. The clock's reading does not count. */
export function isSameAttempt(one: StoredAttempt, other: StoredAttempt): boolean {
  const point = ({ number, moves, startedAt }: StoredAttempt) => JSON.stringify([number, moves, startedAt]);
  return point(one) === point(other);
}

export function storedAttempt(key: string): StoredAttempt | null {
  const stored = deviceStorage.get<Partial<StoredAttempt> | null>(PREFIX + key, null);
  if (!Array.isArray(stored?.moves)) return null;
  const attempt = { ...freshAttempt(), ...stored };
  const clock = deviceStorage.get(CLOCK_PREFIX + key, { number: 0, spent: 0 });
  return clock.number === attempt.number
    ? { ...attempt, spent: Math.max(attempt.spent, clock.spent) }
    : attempt;
}

/** The latest first. */
export function storedAttempts(): (StoredAttempt & { key: string })[] {
  return [...new Set(deviceStorage.keys())]
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => {
      const key = name.slice(PREFIX.length);
      const attempt = storedAttempt(key);
      return attempt ? { ...attempt, key } : [];
    })
    .sort((one, other) => other.order - one.order);
}

export function storeAttempt(key: string, attempt: StoredAttempt): void {
  const others = storedAttempts().filter((other) => other.key !== key);
  deviceStorage.set(PREFIX + key, { ...attempt, order: (others[0]?.order ?? 0) + 1 });
  const byWorth = [...others.filter(isUnderWay), ...others.filter((other) => !isUnderWay(other))];
  for (const dropped of byWorth.slice(MOST_ATTEMPTS - 1)) {
    deviceStorage.remove(PREFIX + dropped.key);
    deviceStorage.remove(CLOCK_PREFIX + dropped.key);
  }
}

/** Notes the clock's reading, unless another tab has started again meanwhile. */
export function storeTimeSpent(key: string, number: number, spent: number): void {
  const stored = storedAttempt(key);
  if (stored?.number === number && spent >= stored.spent + MS_BETWEEN_CLOCK_WRITES)
    deviceStorage.set(CLOCK_PREFIX + key, { number, spent });
}
