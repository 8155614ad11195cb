/**
 * The app's one socket, which every GraphQL subscription shares. It is open while there is a subscription,
 * and comes back by itself after a failure. The server begins each stream with the whole state, so nothing is
 * missed.
 */
import type { Operation } from "../generated/match-operations";
import { interfaceLanguage } from "../lib/language";
import { authorizationHeader, player } from "./player";
import { ANONYMOUS, type ResponseBody, resultIn, unreachableError } from "./request";
import { SocketConnection } from "./socket-connection";

const FIRST_RETRY_MS = 250;
/** While any subscription is urgent. */
const URGENT_PACE = { pingEveryMs: 10_000, pongWithinMs: 5_000, longestRetryMs: 4_000 };
/** Otherwise, to spare the battery and the server. */
const BACKGROUND_PACE = { pingEveryMs: 30_000, pongWithinMs: 10_000, longestRetryMs: 30_000 };

export interface Subscriber<Data> {
  /** A player is watching this stream, so a failure must be found and mended quickly. */
  isUrgent?: boolean;
  /** `requestedAt` is `Date.now()` when the server was asked for the stream. */
  onData: (data: Data, requestedAt: number) => void;
  /**
   * The stream has stopped, or a try to start it has failed. `codes` are those of the server's errors, if it
   * gave any. The stream is tried again unless the subscriber unsubscribes.
   */
  onInterrupted: (codes: readonly string[]) => void;
  /** The socket is being replaced although nothing has failed. There is a short gap, then the whole state. */
  onRestart: () => void;
}

interface Subscription {
  query: string;
  variables: Record<string, unknown>;
  subscriber: Subscriber<never>;
  /** Undefined while it waits for the next try. */
  stream?: { requestedAt: number; end?: () => void };
}

const subscriptions = new Set<Subscription>();
let connection: SocketConnection | undefined;
let failuresInARow = 0;
let retryTimer: number | undefined;

const isAnyUrgent = () => [...subscriptions].some(({ subscriber }) => subscriber.isUrgent);

const pace = () => (isAnyUrgent() ? URGENT_PACE : BACKGROUND_PACE);

const connectionParams = () => ({ ...authorizationHeader(), language: interfaceLanguage.value });

/** `errors` is a list of GraphQL errors, or the event that closed the socket. */
function codesOf(errors: unknown): string[] {
  if (!Array.isArray(errors)) return [];
  return errors.flatMap((error: { extensions?: { code?: string } }) => error.extensions?.code ?? []);
}

function startStream(subscription: Subscription, over: SocketConnection): void {
  const stream: Subscription["stream"] = { requestedAt: Date.now() };
  const isCurrent = () => subscription.stream === stream;
  const onEnd = (errors?: unknown) => {
    if (isCurrent()) interrupt([subscription], codesOf(errors));
  };
  subscription.stream = stream;
  stream.end = over.subscribe(subscription.query, subscription.variables, {
    next(message) {
      const { data, errors } = message as { data?: unknown; errors?: unknown };
      if (!isCurrent()) return;
      if (!data) {
        onEnd(errors);
        return;
      }
      failuresInARow = 0;
      subscription.subscriber.onData(data as never, stream.requestedAt);
    },
    error: onEnd,
    // The server also ends a stream when it stops, or loses its store.
    complete: onEnd,
  });
}

function endStream(subscription: Subscription): void {
  const { stream } = subscription;
  subscription.stream = undefined;
  stream?.end?.();
}

function openConnection(): SocketConnection {
  return new SocketConnection({
    params: connectionParams(),
    heartbeat: pace,
    onOpen() {
      // The streams that waited for the socket are only now asked for.
      for (const { stream } of subscriptions) if (stream) stream.requestedAt = Date.now();
    },
    onBroken: dropConnection,
  });
}

function closeConnection(): void {
  cancelRetry();
  subscriptions.forEach(endStream);
  connection?.close();
  connection = undefined;
}

function dropConnection(): void {
  closeConnection();
  interrupt([...subscriptions], []);
}

/** Starts every stream that is not running, on a new connection if there is none. */
function startStreams(): void {
  cancelRetry();
  if (!subscriptions.size) return;
  // `onLine` can be false although a local server answers, so an urgent stream is tried anyway.
  if (!navigator.onLine && !isAnyUrgent()) return;
  connection ??= openConnection();
  for (const subscription of subscriptions) if (!subscription.stream) startStream(subscription, connection);
}

function interrupt(stopped: readonly Subscription[], codes: readonly string[]): void {
  stopped.forEach(endStream);
  for (const { subscriber } of stopped) subscriber.onInterrupted(codes);
  if (stopped.some((subscription) => subscriptions.has(subscription))) scheduleRetry();
}

/** The delay doubles with each failure. It varies at random, so that phones do not all come back at once. */
function scheduleRetry(): void {
  if (retryTimer !== undefined) return;
  const delay = Math.min(FIRST_RETRY_MS * 2 ** failuresInARow, pace().longestRetryMs);
  failuresInARow += 1;
  retryTimer = setTimeout(startStreams, delay * (0.5 + Math.random()));
}

function cancelRetry(): void {
  clearTimeout(retryTimer);
  retryTimer = undefined;
}

function restart(): void {
  closeConnection();
  for (const { subscriber } of subscriptions) subscriber.onRestart();
  startStreams();
}

/** The server reads the token and the language only as a socket opens. */
function restartIfParamsChanged(): void {
  // Deferred, so that subscribers who end their stream at this same change do so first.
  queueMicrotask(() => {
    if (connection && !connection.wasOpenedWith(connectionParams())) restart();
  });
}

player.watch(restartIfParamsChanged);
interfaceLanguage.watch(restartIfParamsChanged);
// The browser knows of a lost network long before a ping does.
addEventListener("offline", dropConnection);
addEventListener("online", restart);
// After a sleep the socket may be dead, and replacing it is quicker than waiting for a pong.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) restart();
});

/** For when the socket is slow to answer. Until it has answered this, it is not trusted with a call. */
export const checkSocket = () => connection?.ping();

/**
 * Like `callApi`, and cheaper for the server. It throws `UNREACHABLE` at once unless the socket seems alive.
 * On one that has died silently it may never settle, so use it only with a fallback, or where a loss is harmless.
 */
export async function callOverSocket<
  Result extends { __typename: string },
  Variables extends Record<string, unknown>,
>(query: Operation<{ result: Result }, Variables>, variables: NoInfer<Variables>) {
  const over = connection;
  if (!over?.seemsAlive || !over.wasOpenedWith(connectionParams())) throw unreachableError();
  const token = player.value?.token ?? ANONYMOUS;
  const sentAt = Date.now();
  const body = await new Promise((resolve) => {
    const endWithNoData = () => resolve({});
    over.subscribe(query, variables, { next: resolve, error: endWithNoData, complete: endWithNoData });
  });
  return resultIn(body as ResponseBody<Result>, token, sentAt);
}

/** Follows a subscription, through any number of failures, until the returned function is called. */
export function subscribe<Data, Variables extends Record<string, unknown>>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  subscriber: Subscriber<NoInfer<Data>>,
): () => void {
  const subscription: Subscription = { query, variables, subscriber };
  subscriptions.add(subscription);
  if (subscriber.isUrgent) connection?.ping();
  startStreams();
  return () => {
    subscriptions.delete(subscription);
    endStream(subscription);
    if (!subscriptions.size) closeConnection();
  };
}
