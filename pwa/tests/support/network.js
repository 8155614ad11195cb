/** The page's link to the real server, which a test can watch and break. */

// On `globalThis`, so that the wrappers below are never wrapped again.
const real = (globalThis.ardoiseRealNetwork ??= { fetch: globalThis.fetch, WebSocket: globalThis.WebSocket });

export const realFetch = real.fetch;

const never = () => new Promise(() => {});

/** A move counts as `PlayMove` on the socket too. */
const operationIn = (text) => /(?:query|mutation) (\w+)/.exec(text)?.[1].replace("SendMove", "PlayMove");

export class Network {
  carriesRequests = true;
  carriesSockets = true;
  /** Names of operations that do not reach the server. */
  blocked = new Set();
  /** Names of operations that reach the server, and whose next answer is lost. */
  unanswered = new Set();
  /** The queries and mutations that have reached the server, over HTTP or on a socket. */
  #requests = [];
  /** Every socket that the page has tried to open. */
  sockets = [];
  /** A test may replace this, to change the text of each answer and each message from the server. */
  rewrite = (text) => text;
  #pageNumber = 0;

  get openSockets() {
    return this.sockets.filter((socket) => socket.isOpen);
  }

  /** The variables of each call of this operation that has reached the server. */
  callsOf(operation) {
    return this.#requests.filter((each) => each.operation === operation).map(({ variables }) => variables);
  }

  count(operation) {
    return this.callsOf(operation).length;
  }

  noteCall(operation, variables) {
    this.#requests.push({ operation, variables });
  }

  /** As in a tunnel: everything fails, and the browser still believes that it is online. */
  cut() {
    this.carriesRequests = this.carriesSockets = false;
    for (const socket of this.openSockets) socket.close(1000);
  }

  restore() {
    this.carriesRequests = this.carriesSockets = true;
    dispatchEvent(new Event("online"));
  }

  /** The page is gone, so nothing that is on its way may reach its code. */
  abandonPage() {
    this.#pageNumber += 1;
    for (const socket of this.sockets.splice(0)) socket.abandon();
  }

  fetch = async (url, request) => {
    const pageNumber = this.#pageNumber;
    const operation = operationIn(request.body);
    if (!this.carriesRequests || this.blocked.has(operation)) throw new TypeError("Failed to fetch");
    this.noteCall(operation, JSON.parse(request.body).variables);
    const response = await real.fetch(url, request);
    const text = await response.text();
    if (pageNumber !== this.#pageNumber) return never();
    if (this.unanswered.delete(operation)) throw new TypeError("Failed to fetch");
    return new Response(this.rewrite(text), { status: response.status, headers: response.headers });
  };

  WebSocket = socketClassFor(this);
}

function socketClassFor(network) {
  return class {
    static CONNECTING = 0;
    static OPEN = 1;
    static CLOSING = 2;
    static CLOSED = 3;

    /** The messages that the page has sent. */
    sent = [];
    createdAt = performance.now();
    /** As after a sleep: the socket looks open, and carries nothing. */
    isFrozen = false;
    #socket;
    #unansweredIds = new Set();
    #isClosing = false;
    #isAbandoned = false;

    constructor(url, protocol) {
      network.sockets.push(this);
      if (!network.carriesSockets) {
        queueMicrotask(() => this.#emit("close", { code: 1006, reason: "" }));
        return;
      }
      this.#socket = new real.WebSocket(url, protocol);
      this.#socket.addEventListener("open", () => this.#emit("open"));
      this.#socket.addEventListener("close", (event) => this.#emit("close", event));
      this.#socket.addEventListener("message", ({ data }) => {
        if (!this.#unansweredIds.has(JSON.parse(data).id)) this.receive(network.rewrite(data));
      });
    }

    get readyState() {
      const state = this.#socket?.readyState ?? WebSocket.CLOSED;
      return state === WebSocket.OPEN && this.#isClosing ? WebSocket.CLOSING : state;
    }

    get isOpen() {
      return this.readyState === WebSocket.OPEN;
    }

    receive(data) {
      this.#emit("message", { data });
    }

    send(text) {
      if (!this.isOpen) console.error("WebSocket is already in CLOSING or CLOSED state.");
      const message = JSON.parse(text);
      const operation = operationIn(text);
      this.sent.push(message);
      if (this.isFrozen || network.blocked.has(operation)) return;
      if (operation) network.noteCall(operation, message.payload.variables);
      if (network.unanswered.delete(operation)) this.#unansweredIds.add(message.id);
      this.#socket.send(text);
    }

    close(code) {
      this.#isClosing = true;
      this.#socket?.close(code);
    }

    abandon() {
      this.#isAbandoned = true;
      this.close(1000);
    }

    #emit(type, event) {
      if (!this.#isAbandoned && !this.isFrozen) this[`on${type}`]?.(event);
    }
  };
}
