// Two phones at a table, each sending what the app sends. `pwa/src/hosts/online/` is the original.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { beginMatch, newAgent, post, requirePlayed, withResolvers } from "./seats.js";

const PING_EVERY_MS = 10_000;
const INBOX_PAGE_SIZE = 25;

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function applyPatch(old, patch) {
  const patched = { ...old };
  for (const [key, value] of Object.entries(patch))
    patched[key] = isObject(value) && isObject(old[key]) ? applyPatch(old[key], value) : value;
  return patched;
}

/** Returns `subscribe(query, variables, onData)`, which also serves for a mutation. */
async function openSocket(url, authorization) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, "open");
  send({
    type: "connection_init",
    payload: { authorization, language: "fr", patches: true },
  });
  await once(socket, "message");
  setInterval(() => send({ type: "ping" }), PING_EVERY_MS);
  const operations = new Map();
  let count = 0;
  socket.on("message", (text) => {
    const { type, id, payload } = JSON.parse(text);
    if (type === "error" || payload?.errors) throw new Error(text);
    if (type === "complete") operations.delete(id);
    if (type !== "next") return;
    const operation = operations.get(id);
    operation.data = payload.data ?? applyPatch(operation.data, payload.extensions.patch);
    operation.onData(operation.data);
  });
  return (query, variables, onData = () => {}) => {
    const id = String(++count);
    operations.set(id, { onData });
    send({ id, type: "subscribe", payload: { query, variables } });
  };
}

async function takeSeat(client, matchId, headers, onMatch) {
  const { url, documents, shortestHeadStartMs, longestHeadStartMs, reportDelayMs } = client;
  const subscribe = await openSocket(url, headers.authorization);
  const agent = newAgent();
  const overSocket = (query, variables) => new Promise((resolve) => subscribe(query, variables, resolve));
  const overHttp = async (query, variables) =>
    (await post(`${url}/graphql`, agent, { ...headers, "accept-language": "fr" }, { query, variables })).data;
  const nonce = randomBytes(16).toString("hex");
  const firstState = withResolvers();
  let latest;
  let reportTimer;
  let headStartMs = shortestHeadStartMs;

  function reportSeen(call) {
    clearTimeout(reportTimer);
    reportTimer = undefined;
    if (latest.version > latest.seenVersion) call(documents.MarkSeen, { matchId, version: latest.version });
  }

  subscribe(documents.FollowMatch, { id: matchId, watchKey: null }, ({ match }) => {
    const isFirst = !latest;
    latest = match;
    if (isFirst || match.status !== "PLAYING" || match.seenVersion >= match.version) reportSeen(overHttp);
    else reportTimer ??= setTimeout(reportSeen, reportDelayMs, overSocket);
    firstState.resolve();
    onMatch(match);
  });
  await firstState.promise;
  await overSocket(documents.FollowInbox, {
    limit: INBOX_PAGE_SIZE,
    mutedMatchId: matchId,
  });
  await overSocket(documents.FollowPresence, { matchId });

  return {
    get scores() {
      return latest.scores;
    },
    async play({ cell }) {
      const idempotencyKey = randomBytes(16).toString("hex");
      const move = {
        matchId,
        move: cell,
        turn: latest.turn,
        idempotencyKey,
        nonce,
      };
      const { promise: answer, resolve } = withResolvers();
      const sentAt = performance.now();
      const fallback = setTimeout(() => overHttp(documents.PlayMove, move).then(resolve), headStartMs);
      subscribe(documents.SendMove, move, (data) => {
        const roundTrip = performance.now() - sentAt;
        headStartMs = Math.min(Math.max(3 * roundTrip, shortestHeadStartMs), longestHeadStartMs);
        resolve(data);
      });
      requirePlayed((await answer).result);
      clearTimeout(fallback);
    },
  };
}

export async function app(client, saw) {
  const { id, opening, players } = await beginMatch(client);
  const seats = [];
  for (const [number, headers] of players.entries())
    seats.push(await takeSeat(client, id, headers, (match) => saw(number, match.version - opening)));
  return seats;
}
