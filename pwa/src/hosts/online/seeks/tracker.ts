/**
 * Keeps track of the player's seeks, behind every screen.
 *
 * The inbox tells of every seek, whichever tab or device made it. A live one is also followed while the page is
 * visible, which is what keeps it from lapsing.
 */
import { inbox } from "../../../api/inbox";
import { isTokenRefused, player } from "../../../api/player";
import { subscribe } from "../../../api/reconnecting-socket";
import { callApi } from "../../../api/request";
import { isLive } from "../../../contracts/pace";
import { refusalOf } from "../../../contracts/refusal";
import { LeaveMatch } from "../../../generated/match-operations";
import {
  FollowSeek,
  type InboxPage,
  type MatchSummary,
  ReadSeek,
} from "../../../generated/player-operations";
import { navigate, path } from "../../../lib/navigation";
import { Observable } from "../../../lib/observable";
import { isInboxStale } from "../inbox/subscription";
import { pathTo } from "../links";
import { cachedMatch, lastCachedId } from "../match-cache";
import { notedIds, removeNote, storedNote, storeNote } from "./notes";
import { type Seek, type SeekNote, soughtGamesOf, stageOf, type Wish } from "./seek";

/** A search that ended unseen is not worth telling this long after it began. */
const OLD_NEWS_MS = 3_600_000;

interface Tracked {
  note: SeekNote;
  /** Missing until the server has been heard. */
  seek?: Seek;
  isInInbox?: boolean;
  unfollow?: () => void;
}

export const seeks = new Observable<readonly Seek[]>([]);
/** The last match to which the player was called. It is set once for each, even if that match is on screen. */
export const lastCall = new Observable<string | null>(null);

const tracked = new Map<string, Tracked>();
/** An inbox that was sent a moment earlier may still list these as waiting. */
const closedIds = new Set<string>();

const isOnScreen = (id: string) => path.value === pathTo("match", id);

function follow(id: string, entry: Tracked): () => void {
  return subscribe(
    FollowSeek,
    { id },
    {
      isUrgent: true,
      onData({ match }) {
        if (entry.seek) entry.seek = { ...entry.seek, isCutOff: false };
        receive(match);
      },
      onInterrupted(codes) {
        if (entry.seek) entry.seek = { ...entry.seek, isCutOff: true };
        if (codes.includes("MATCH_NOT_FOUND")) forgetSeek(id);
        else publish();
      },
      onRestart: () => undefined,
    },
  );
}

/** A hidden page lets go, since a phone may keep its socket open long after its player has left. */
function publish(): void {
  for (const [id, entry] of tracked) {
    const { seek } = entry;
    if (seek && seek.match.status !== "FINISHED" && isLive(seek.match) && !document.hidden) {
      entry.unfollow ??= follow(id, entry);
    } else {
      entry.unfollow?.();
      entry.unfollow = undefined;
    }
  }
  seeks.value = [...tracked.values()].flatMap(({ seek }) => seek ?? []);
}

function track(id: string, note: SeekNote): Tracked {
  const entry = Object.assign(tracked.get(id) ?? {}, { note });
  tracked.set(id, entry);
  storeNote(id, note);
  return entry;
}

/** The device says no more of it. It does not stop a seek that waits. */
export function forgetSeek(id: string): void {
  tracked.get(id)?.unfollow?.();
  tracked.delete(id);
  closedIds.add(id);
  removeNote(id);
  publish();
}

/** After a failure, the next inbox has it read again. */
async function read(id: string): Promise<void> {
  try {
    receive(await callApi(ReadSeek, { id }));
  } catch (failure) {
    const entry = tracked.get(id);
    if (refusalOf(failure).code === "MATCH_NOT_FOUND") forgetSeek(id);
    else if (entry) entry.isInInbox = undefined;
  }
}

/** For a seek of another tab or another device. */
function adopt(match: MatchSummary): Tracked | undefined {
  const isOwnSeek = typeof match.seat === "number" && soughtGamesOf(match).length > 0;
  if (!isOwnSeek || closedIds.has(match.id)) return undefined;
  return track(
    match.id,
    storedNote(match.id) ?? { seenVersion: match.seenVersion ?? 0, notedAt: Date.now() },
  );
}

/** The seek was called off, because its player was seated in another match that waited. */
function moveTo(pairedMatchId: string, seekId: string): void {
  const note = tracked.get(seekId)?.note;
  if (isOnScreen(seekId)) navigate(pathTo("match", pairedMatchId), "replace");
  if (!note) return;
  forgetSeek(seekId);
  track(pairedMatchId, { ...note, seenVersion: 0 });
  void read(pairedMatchId);
}

/** Takes any state of any match, from wherever it comes. */
function receive(match: MatchSummary): void {
  const { id, pairedMatchId } = match;
  if (pairedMatchId) {
    moveTo(pairedMatchId, id);
    return;
  }
  const entry = tracked.get(id) ?? adopt(match);
  if (!entry || match.version < (entry.seek?.match.version ?? 0)) return;

  const stage = stageOf(match, entry.note);
  const isNewCall = stage === "called" && entry.seek?.stage !== "called";
  const isOldNews = match.status === "FINISHED" && Date.now() - entry.note.notedAt > OLD_NEWS_MS;
  if (!stage || isOldNews || (isOnScreen(id) && match.startedAt)) {
    // A seek that never began has no table to show.
    if (isOnScreen(id) && !match.startedAt) navigate("/lobby", "back");
    forgetSeek(id);
  } else {
    entry.seek = { match, stage, wish: entry.note.wish, isCutOff: entry.seek?.isCutOff ?? false };
    publish();
  }
  if (isNewCall) lastCall.value = id;
  if (isNewCall && isLive(match)) stopLiveSeeksQuietly();
}

/** Takes the answer to a request for pairing. */
export function trackAnswer(match: MatchSummary, wish: Wish): void {
  track(match.id, { seenVersion: match.seenVersion ?? 0, wish, notedAt: Date.now() });
  receive(match);
}

/** If someone has come first, the seek turns into a call. It throws if the server cannot be told. */
export async function stopSeek(id: string): Promise<void> {
  try {
    await callApi(LeaveMatch, { matchId: id });
  } catch (failure) {
    if (!["MATCH_STARTED", "MATCH_NOT_FOUND"].includes(refusalOf(failure).code)) throw failure;
    return read(id);
  }
  if (isOnScreen(id)) navigate("/lobby", "back");
  forgetSeek(id);
}

export const liveSeeksIn = (all: readonly Seek[]) =>
  all.filter(({ stage, match }) => stage === "waiting" && isLive(match));

/** Nobody can play two live matches at once. A seek that cannot be stopped stays on screen. */
function stopLiveSeeksQuietly(): void {
  for (const { match } of liveSeeksIn(seeks.value)) stopSeek(match.id).catch(() => undefined);
}

function onInbox(page: InboxPage | null): void {
  if (!page || isInboxStale.value) return;
  page.matches.forEach(receive);
  for (const [id, entry] of tracked) {
    const isInInbox = page.matches.some((match) => match.id === id);
    const mayHaveLeft = !isInInbox && entry.isInInbox !== false;
    entry.isInInbox = isInInbox;
    // A seek that has lapsed, was called off or has led to another match just leaves the inbox.
    if (mayHaveLeft) void read(id);
  }
}

/** A table caches each state that it shows. */
function onCached(id: string | null): void {
  const match = id && isOnScreen(id) ? cachedMatch(id) : undefined;
  if (!match) return;
  receive(match);
  const people = match.players.filter(({ bot, hasLeft }) => !bot && !hasLeft);
  const isPlayingLive = match.status === "PLAYING" && typeof match.seat === "number" && isLive(match);
  if (isPlayingLive && people.length > 1) stopLiveSeeksQuietly();
}

let trackedToken: string | undefined;

function onPlayerChange(): void {
  const token = isTokenRefused.value ? undefined : player.value?.token;
  if (token === trackedToken) return;
  trackedToken = token;
  for (const { unfollow } of tracked.values()) unfollow?.();
  tracked.clear();
  for (const id of token ? notedIds() : []) {
    const note = storedNote(id);
    if (note) track(id, note).isInInbox = false;
    void read(id);
  }
  publish();
}

/** Call it once. It runs for as long as the page is open. */
export function trackSeeks(): void {
  player.watch(onPlayerChange);
  isTokenRefused.watch(onPlayerChange);
  inbox.watch(onInbox);
  lastCachedId.watch(onCached);
  path.watch(() => {
    for (const { match } of seeks.value) if (match.startedAt && isOnScreen(match.id)) forgetSeek(match.id);
  });
  document.addEventListener("visibilitychange", publish);
}
