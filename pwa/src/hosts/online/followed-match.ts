import { callApi } from "../../api/request";
import { syncClockFromMatch } from "../../api/server-time";
import { subscribe, type Subscriber } from "../../api/reconnecting-socket";
import { FollowMatch, ReadMatch, WatchGroupMatch, type WholeMatch } from "../../generated/match-operations";
import {
  cachedMatch,
  cacheMatches,
  lastCachedId,
  newerCachedMatch,
  refreshCachedMatch,
  removeFromCache,
} from "./match-cache";
import { retryMovesNow } from "./outbox-sender";

/** After these, trying again is pointless. */
const NO_ACCESS_CODES = ["MATCH_NOT_FOUND", "GROUP_NOT_FOUND", "BAD_TOKEN", "NO_TOKEN"];
/** A connection counts as lost once the stream has been down for this long. */
const LOST_AFTER_MS = 1500;
/** A poor network gives no error, only silence. After this long the cached match is used. */
const FIRST_STATE_TIMEOUT_MS = 1500;
/** A stream that stays behind for this long may not be late: a failover may have taken a move back. */
const RECHECK_AFTER_MS = 1500;

/**
 * The latest known state of one online match: from its stream, from the answers to requests, or from the
 * cache. `onChange` is called whenever a public field may have changed.
 */
export class FollowedMatch {
  latest?: WholeMatch;
  /** The stream is running, so `latest` is what the server has. */
  isLive = false;
  /** The stream has been down for long enough to tell the player. */
  isConnectionLost = false;
  /** False once the server has said that the match does not exist, or that this device may not see it. */
  hasAccess = true;
  #unsubscribe?: () => void;
  #unwatchCache?: () => void;
  #firstStateTimer?: number;
  #lostTimer?: number;
  #recheckTimer?: number;
  /** What the stream has sent last, or a recheck has found. */
  #serverVersion = 0;
  /** Each is called after every state that is received. */
  readonly #waiters = new Set<() => void>();

  constructor(
    private readonly id: string,
    private readonly watchKey: string | null,
    private readonly onChange: () => void,
    /** For a spectator who is a member of the match's group. */
    private readonly groupId: string | null = null,
  ) {}

  /** The stream goes on past the end of the match, for reactions and a rematch. */
  start(): void {
    this.#firstStateTimer = setTimeout(() => {
      if (cachedMatch(this.id)) this.#onInterrupted();
    }, FIRST_STATE_TIMEOUT_MS);
    this.#unwatchCache = lastCachedId.watch(() => this.#takeNewerFromCache());
    const { id, watchKey, groupId } = this;
    const subscriber: Subscriber<FollowMatch> = {
      isUrgent: true,
      onData: ({ match }, requestedAt) => this.#onStreamed(match, requestedAt),
      onInterrupted: (codes) => {
        if (codes.some((code) => NO_ACCESS_CODES.includes(code))) this.#onNoAccess();
        else this.#onInterrupted();
      },
      onRestart: () => {
        this.isLive = false;
        this.onChange();
      },
    };
    this.#unsubscribe = groupId
      ? subscribe(WatchGroupMatch, { groupId, id }, subscriber)
      : subscribe(FollowMatch, { id, watchKey }, subscriber);
  }

  stop(): void {
    this.#unsubscribe?.();
    this.#unwatchCache?.();
    this.#clearTimers();
    this.#waiters.clear();
    this.isLive = false;
  }

  /** Resolves once this version has come, with no word left to check. If it never comes, it never settles. */
  stateAt(version: number): Promise<WholeMatch> {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.latest || this.latest.version < version || this.latest.pending) return;
        this.#waiters.delete(check);
        resolve(this.latest);
      };
      this.#waiters.add(check);
      check();
    });
  }

  /** Takes a state from the server. Answers and the stream race each other, so an older state is ignored. */
  receive(match: WholeMatch): void {
    const isOlder = this.latest !== undefined && match.version < this.latest.version;
    if (!isOlder) {
      this.latest = match;
      cacheMatches([match]);
    }
    for (const check of this.#waiters) check();
    this.#recheckIfStreamStaysBehind();
    this.onChange();
  }

  /** The outbox, the inbox or another tab may have cached a state that the stream has not brought. */
  #takeNewerFromCache(): void {
    const newer = this.latest && newerCachedMatch(this.latest, Date.now());
    if (!newer) return;
    this.latest = newer;
    this.#recheckIfStreamStaysBehind();
    this.onChange();
  }

  #isStreamBehind(): boolean {
    const versions = [this.latest, cachedMatch(this.id)].map((match) => match?.version ?? 0);
    return this.isLive && this.#serverVersion < Math.max(...versions);
  }

  #recheckIfStreamStaysBehind(): void {
    clearTimeout(this.#recheckTimer);
    if (this.#isStreamBehind()) this.#recheckTimer = setTimeout(() => void this.#recheck(), RECHECK_AFTER_MS);
  }

  /** The answer is taken whatever its version, unless another state has come since it was asked for. */
  async #recheck(): Promise<void> {
    const latestBefore = this.latest;
    const read = () => callApi(ReadMatch, { matchId: this.id, watchKey: this.watchKey });
    const match = await refreshCachedMatch(this.id, read).catch(() => undefined);
    if (match && this.isLive && this.latest === latestBefore) {
      this.latest = match;
      this.#serverVersion = match.version;
      this.onChange();
    }
    this.#recheckIfStreamStaysBehind();
  }

  #onStreamed(match: WholeMatch, requestedAt: number): void {
    syncClockFromMatch(match, requestedAt);
    if (!this.isLive) retryMovesNow();
    this.#clearTimers();
    this.isLive = true;
    this.isConnectionLost = false;
    this.#serverVersion = match.version;
    this.receive(match);
    // A group's stream ends with the match, and would be started again and again.
    if (this.groupId && match.status === "FINISHED") this.stop();
  }

  #onInterrupted(): void {
    this.isLive = false;
    this.latest ??= cachedMatch(this.id);
    this.#lostTimer ??= setTimeout(() => {
      this.isConnectionLost = true;
      this.onChange();
    }, LOST_AFTER_MS);
    this.onChange();
  }

  #onNoAccess(): void {
    this.stop();
    removeFromCache(this.id);
    this.hasAccess = false;
    this.onChange();
  }

  #clearTimers(): void {
    clearTimeout(this.#firstStateTimer);
    clearTimeout(this.#lostTimer);
    clearTimeout(this.#recheckTimer);
    this.#lostTimer = undefined;
  }
}
