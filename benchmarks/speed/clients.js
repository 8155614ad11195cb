// The players of every contender. It reads one command a line, as JSON, and answers each with a line.
import { subscribe } from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { app } from "./app.js";
import { ardoise, bare, peer, withResolvers } from "./seats.js";

const KINDS = { peer, ardoise, app, bare };
const SEATED_AT_ONCE = 20;
const matches = [];
const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));

async function seatOne(client, script) {
  const match = { script, played: 0, waits: [] };
  match.seats = await KINDS[client.kind](client, (seat, moves) => {
    if (moves > match.played) match.waits[seat]?.();
  });
  matches.push(match);
}

/** Milliseconds from sending a move to the opponent's seeing it. The next move waits until both have. */
async function playOne(match) {
  const step = match.script.steps[match.played];
  const seenBySeat = [0, 1].map(withResolvers);
  match.waits = seenBySeat.map((seen) => () => seen.resolve(performance.now()));
  const start = performance.now();
  const [, ...times] = await Promise.all([
    match.seats[step.seat].play(step, match.played),
    ...seenBySeat.map((each) => each.promise),
  ]);
  match.played += 1;
  const { scores } = match.seats[0];
  if (
    match.played === match.script.steps.length &&
    match.script.scores &&
    `${scores}` !== `${match.script.scores}`
  ) {
    throw new Error(`A match ended at ${scores}, and its script at ${match.script.scores}`);
  }
  return times[1 - step.seat] - start;
}

const COMMANDS = {
  countBytes: () => [sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0)],

  async seat({ client, scripts, count }) {
    let seated = 0;
    const seatMore = async () => {
      while (seated < count) await seatOne(client, scripts[seated++ % scripts.length]);
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatMore));
    return [];
  },

  /**
   * Every match plays up to the move `until`, or else `more` moves.
   * With a pace, each is sent on schedule, and matches start evenly spread.
   */
  async play({ until, more, pace }) {
    const start = performance.now();
    const delays = [];
    await Promise.all(
      matches.map(async (match, number) => {
        const last = Math.min(until ?? match.played + more, match.script.steps.length);
        for (let round = 0; match.played < last; round++) {
          if (pace) await sleep(start + pace * (round + number / matches.length) - performance.now());
          delays.push(await playOne(match));
        }
      }),
    );
    return delays;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const command = JSON.parse(line);
  console.log(JSON.stringify(await COMMANDS[command.name](command)));
}
process.exit();
