// How each kind of client takes the two seats of a match. A seat has `play(step)`, and calls `saw(moves)`.
import { randomInt, randomUUID } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { createInterface } from "node:readline";
import { io } from "socket.io-client";
import WebSocket from "ws";

function request(url, agent, method, headers, body) {
  return new Promise((resolve, reject) => {
    const sent = http.request(url, {
      method,
      agent,
      headers: { "content-type": "application/json", ...headers },
    });
    sent
      .on("error", reject)
      .on("response", resolve)
      .end(body && JSON.stringify(body));
  });
}

export async function post(url, agent, headers, body) {
  const response = await request(url, agent, "POST", headers, body);
  const text = Buffer.concat(await response.toArray()).toString();
  if (response.statusCode !== 200) throw new Error(`${url}: ${response.statusCode} ${text}`);
  return JSON.parse(text);
}

export const newAgent = () => new http.Agent({ keepAlive: true });
const setUp = newAgent();

// The limits are on, and so many players would not come from one address.
const fromAnywhere = () => ({ "x-forwarded-for": `192.0.2.${randomInt(256)}` });

export async function peer({ url, size }, saw) {
  const { matchID } = await post(
    `${url}/games/morpion/create`,
    setUp,
    {},
    { numPlayers: 2, setupData: { size } },
  );
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const joining = { playerID, playerName: "Player" };
    const { playerCredentials: credentials } = await post(
      `${url}/games/morpion/${matchID}/join`,
      setUp,
      {},
      joining,
    );
    const socket = io(`${url}/morpion`, {
      transports: ["websocket"],
      forceNew: true,
    });
    const seat = { close: () => socket.close() };
    socket.emit("sync", matchID, playerID, credentials, 2);
    await once(socket, "sync");
    socket.on("update", (_, state) => {
      seat.scores = state.ctx.gameover?.scores;
      saw(Number(playerID), state._stateID);
    });
    seat.play = ({ index }, played) => {
      const payload = { type: "mark", args: [index], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, played, matchID, playerID);
    };
    seats.push(seat);
  }
  return seats;
}

async function socketOf(url, authorization, receive) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init", payload: { authorization } }));
  await once(socket, "message");
  socket.on("message", (text) => {
    const { type, id, payload } = JSON.parse(text);
    if (type === "error" || payload?.errors) throw new Error(text);
    if (type === "next") receive(id, payload.data);
  });
  return {
    send: (id, payload) => socket.send(JSON.stringify({ type: "subscribe", id, payload })),
    close: () => socket.terminate(),
  };
}

export function requirePlayed(result) {
  if (result?.version === undefined) throw new Error(`A move was refused: ${JSON.stringify(result)}`);
  return result;
}

/** A new match of ours, with its first version and the headers of its two new players. */
export async function beginMatch({ url, size, terms }) {
  const api = `${url}/api/v1`;
  const [first, second] = await Promise.all(
    [0, 1].map(async () => ({
      authorization: `Bearer ${(await post(`${api}/players`, setUp, fromAnywhere(), { name: "Player" })).token}`,
    })),
  );
  const created = await post(`${api}/matches`, setUp, first, {
    game: "morpion",
    options: { size },
    seats: ["me", "open"],
    ...terms,
  });
  const { id, version: opening } = await post(`${api}/matches/join`, setUp, second, { code: created.code });
  return { id, opening, players: [first, second] };
}

/** `moves` is socket, graphql or rest. `follows` is socket, events or nothing, and then the answer counts as seeing. */
export async function ardoise(client, saw) {
  const { url, moves, follows, mutation, subscription } = client;
  const api = `${url}/api/v1`;
  const { id, opening, players } = await beginMatch(client);
  const seats = [];
  for (const [number, headers] of players.entries()) {
    const agent = newAgent();
    const answers = new Map();
    const seat = { close: () => (agent.destroy(), socket?.close()) };
    const { promise: isFollowing, resolve: follow } = withResolvers();
    const see = (match) => {
      seat.turn = match.turn;
      seat.scores = match.scores;
      follow();
      saw(number, match.version - opening);
    };
    let socket;
    if (follows === "socket") {
      const receive = (name, data) => (name === "match" ? see(data.match) : answers.get(name)(data.result));
      socket = await socketOf(url, headers.authorization, receive);
      socket.send("match", { query: subscription, variables: { id } });
    } else if (follows === "events") {
      const input = await request(`${api}/matches/${id}/stream`, agent, "GET", headers);
      const lines = createInterface({ input }).on("error", () => {});
      lines.on("line", (line) => line.startsWith("data: {") && see(JSON.parse(line.slice(6))));
    } else follow();
    await isFollowing;
    const senders = {
      socket: (variables) =>
        new Promise((resolve) => {
          answers.set(variables.idempotencyKey, resolve);
          socket.send(variables.idempotencyKey, { query: mutation, variables });
        }),
      graphql: async (variables) =>
        (
          await post(`${url}/graphql`, agent, headers, {
            query: mutation,
            variables,
          })
        ).data.result,
      rest: ({ move, turn, idempotencyKey }) =>
        post(
          `${api}/matches/${id}/moves`,
          agent,
          { ...headers, "idempotency-key": idempotencyKey },
          { move, turn },
        ),
    };
    seat.play = async ({ cell }, played) => {
      const variables = {
        matchId: id,
        move: cell,
        turn: seat.turn,
        idempotencyKey: randomUUID(),
        nonce: id,
      };
      const match = requirePlayed(await senders[moves](variables));
      if (follows) return;
      for (const each of seats) each.scores = match.scores;
      for (const each of [0, 1]) saw(each, played + 1);
    };
    seats.push(seat);
  }
  return seats;
}

export function bare({ url, moves, mutation }, saw) {
  const matchId = randomUUID();
  return [0, 1].map(() => {
    const agent = newAgent();
    const play = async ({ cell: move }, played) => {
      if (moves === "rest") requirePlayed(await post(`${url}/matches/${matchId}/moves`, agent, {}, { move }));
      else
        requirePlayed(
          (await post(`${url}/graphql`, agent, {}, { query: mutation, variables: { matchId, move } })).data
            .result,
        );
      for (const each of [0, 1]) saw(each, played + 1);
    };
    return { play, close: () => agent.destroy() };
  });
}

export function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
