/** One WebSocket, from its opening until it breaks. `reconnecting-socket.ts` replaces it. */
import { type Client, createClient, MessageType, type Sink, stringifyMessage } from "graphql-ws";
import { applyPatch, type JsonObject } from "./patches";

const CONNECT_TIMEOUT_MS = 20_000;

/** After a sleep or a change of network, a socket may look open and carry nothing. Pings find that out. */
export interface Heartbeat {
  pingEveryMs: number;
  pongWithinMs: number;
}

interface ConnectionOptions {
  /** Sent in `connection_init`. */
  params: Record<string, unknown>;
  /** Asked again at each ping. */
  heartbeat: () => Heartbeat;
  onOpen: () => void;
  /** Called at most once, and never after `close`. */
  onBroken: () => void;
}

export class SocketConnection {
  readonly #client: Client;
  /** Set once the server has accepted the connection. */
  #socket?: WebSocket;
  #nextPing?: number;
  /** Runs while the server owes an answer: to the opening, or to a ping. */
  #answerTimeout?: number;
  #isClosed = false;
  #operationCount = 0;

  constructor(private readonly options: ConnectionOptions) {
    this.#answerTimeout = setTimeout(this.#break, CONNECT_TIMEOUT_MS);
    this.#client = createClient({
      url: `${location.origin.replace(/^http/, "ws")}/graphql`,
      connectionParams: { ...options.params, patches: true },
      // The default is a UUID, which every message would carry.
      generateID: () => String(++this.#operationCount),
      lazy: false,
      retryAttempts: 0,
      onNonLazyError: this.#break,
      on: {
        connected: (socket) => {
          if (this.#isClosed) return;
          this.#socket = socket as WebSocket;
          this.#onAnswer();
          options.onOpen();
        },
        pong: this.#onAnswer,
        closed: this.#break,
        error: this.#break,
      },
    });
  }

  wasOpenedWith(params: Record<string, unknown>): boolean {
    return JSON.stringify(params) === JSON.stringify(this.options.params);
  }

  /** It is open, and owes no answer to a ping. */
  get seemsAlive(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN && this.#answerTimeout === undefined;
  }

  /** The sink gets whole results. Returns the function that ends the operation. */
  subscribe(query: string, variables: Record<string, unknown>, sink: Sink): () => void {
    let data: JsonObject | null | undefined;
    return this.#client.subscribe(
      { query, variables },
      {
        ...sink,
        next(result) {
          const { patch } = (result.extensions ?? {}) as { patch?: JsonObject };
          data = patch && data ? applyPatch(data, patch) : result.data;
          sink.next({ data, errors: result.errors });
        },
      },
    );
  }

  /** Checks now that the server can still be reached, unless an answer is awaited already. */
  readonly ping = () => {
    if (this.#answerTimeout !== undefined) return;
    clearTimeout(this.#nextPing);
    this.#answerTimeout = setTimeout(this.#break, this.options.heartbeat().pongWithinMs);
    // A socket that is closing cannot send. Its `close` event, or else the timeout, follows.
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(stringifyMessage({ type: MessageType.Ping }));
  };

  close(): void {
    this.#isClosed = true;
    this.#stopTimers();
    // It rejects if the socket was still opening and then fails, which no longer matters.
    Promise.resolve(this.#client.dispose()).catch(() => undefined);
  }

  #stopTimers(): void {
    clearTimeout(this.#nextPing);
    clearTimeout(this.#answerTimeout);
    this.#answerTimeout = undefined;
  }

  readonly #onAnswer = () => {
    if (this.#isClosed) return;
    this.#stopTimers();
    this.#nextPing = setTimeout(this.ping, this.options.heartbeat().pingEveryMs);
  };

  readonly #break = () => {
    if (this.#isClosed) return;
    this.close();
    this.options.onBroken();
  };
}
