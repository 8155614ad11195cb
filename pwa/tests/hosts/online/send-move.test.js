import { expect, test, vi } from "vitest";
import { network, setHidden, skipTime, stored } from "../../support/browser";
import { openOnline } from "../../support/hosts";
import { beginMatch, openTabAs, versionAfter } from "../../support/players";

/** Ada's table, with her inbox behind it. `requests` gives the names of what has gone over HTTP since. */
async function openMatch(terms) {
  const { ada, bob, match } = await beginMatch(terms);
  const app = await openTabAs(ada);
  app.followInbox();
  const host = await openOnline(app, match);
  await expect.poll(() => app.inbox.value?.matches[0].seenVersion).toBeDefined();
  await expect.poll(async () => (await ada.get(match)).seenVersion).toBe(versionAfter(0));
  const fetch = vi.spyOn(globalThis, "fetch");
  const requests = () => fetch.mock.calls.map(([, { body }]) => /(?:query|mutation) (\w+)/.exec(body)[1]);
  const [socket] = network.sockets;
  return { app, ada, bob, match, host, socket, requests };
}

/** From now on timers fire only by `skipTime`, so a slow machine changes nothing. */
const stopTime = () => vi.setTimerTickMode("manual");

/** `expect.poll` would move the timers. */
const nextState = (host, version) =>
  new Promise((resolve) => host.state.watch((state) => state.common.version >= version && resolve()));

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test("a move and a refusal go by the socket alone, and the inbox follows from the table", async () => {
  const { app, host, requests } = await openMatch();
  stopTime();
  const messages = [];
  network.rewrite = (text) => (messages.push(text), text);
  expect((await host.play(0, "Z99")).detail).not.toBe("");
  expect(await host.play(0, "C3")).toBeNull();
  expect(host.state.value).toMatchObject({ common: { version: versionAfter(1) }, own: [{ legalMoves: [] }] });
  expect(app.inbox.value.turnCount).toBe(0);
  expect(requests()).toEqual([]);
  expect(messages.join()).toContain('"patch"');
  expect(messages.join()).not.toContain("commitment");
});

test("a move stays on the board between its acknowledgement and the stream's state", async () => {
  const { host, socket } = await openMatch();
  stopTime();
  const deliver = socket.receive.bind(socket);
  const state = withResolvers();
  const acknowledged = withResolvers();
  socket.receive = (text) => {
    if (text.includes('"patch":{"match"')) return state.resolve(text);
    deliver(text);
    if (text.includes('"complete"')) acknowledged.resolve();
  };
  const answer = host.play(0, "C3");
  const [text] = await Promise.all([state.promise, acknowledged.promise]);
  await skipTime(100);
  expect(host.state.value).toMatchObject({ pending: "C3", common: { version: versionAfter(0) } });
  deliver(text);
  expect(await answer).toBeNull();
  expect(host.state.value).toMatchObject({ pending: undefined, common: { version: versionAfter(1) } });
});

test("on a socket that has died silently, one move waits a second and the next not at all", async () => {
  const { ada, bob, match, host, socket, requests } = await openMatch();
  stopTime();
  socket.isFrozen = true;
  const answer = host.play(0, "C3");
  await skipTime(1000);
  expect(await answer).toBeNull();
  expect(host.state.value).toMatchObject({ common: { version: versionAfter(1) }, online: { unsent: [] } });

  await bob.play(match, "D4");
  // The socket brings nothing, but the answer to a reaction does.
  await host.state.value.online.requests.react("WELL_PLAYED");
  expect(await host.play(0, "E5")).toBeNull();
  expect(requests()).toEqual(["PlayMove", "React", "PlayMove"]);
  expect(await ada.movesOf(match)).toEqual(["C3", "D4", "E5"]);
  expect(stored("outbox")).toEqual([]);
});

test("after a slow answer the socket gets longer, so that a busy server is not sent each move twice", async () => {
  const { bob, match, host, socket, requests } = await openMatch();
  stopTime();
  const send = socket.send.bind(socket);
  async function playSlowly(move, milliseconds) {
    const held = withResolvers();
    socket.send = held.resolve;
    const answer = host.play(0, move);
    const text = await held.promise;
    socket.send = send;
    await skipTime(milliseconds);
    send(text);
    expect(await answer).toBeNull();
  }
  await playSlowly("A1", 900);
  await nextState(host, (await bob.play(match, "B1")).version);
  await playSlowly("A2", 2500);
  expect(requests()).toEqual([]);
});

test("a word that waits for its check stays in the outbox, and on the table", async () => {
  // This server has no worker, so it answers after 2 s that the word is pending.
  const { host } = await openMatch({ game: "message-secret" });
  stopTime();
  const answered = withResolvers();
  network.rewrite = (text) => (text.includes('"result"') && answered.resolve(), text);
  const move = "message le chat dort sous la table";
  void host.play(0, move);
  await answered.promise;
  await skipTime(100);
  expect(stored("outbox")).toMatchObject([{ move }]);
  expect(host.state.value.pending).toBe(move);
});

test.each([
  ["a second if any device takes pushes", true, 1000],
  ["a minute otherwise", false, 60_000],
])(
  "unless a move tells it, what was seen is reported on leaving, or after %s",
  async (_, hasPushes, delay) => {
    network.rewrite = (text) => text.replace('"hasPushes":false', `"hasPushes":${hasPushes}`);
    const { app, bob, match, host } = await openMatch();
    stopTime();
    // Skipped time would run out before a real pong could come.
    const [socket] = network.sockets;
    const send = socket.send.bind(socket);
    socket.send = (text) => (text.includes('"ping"') ? socket.receive('{"type":"pong"}') : send(text));
    const reportsAtFirst = network.count("MarkSeen");
    const reported = () => network.callsOf("MarkSeen").slice(reportsAtFirst);
    async function exchange(move, reply) {
      await host.play(0, move);
      await nextState(host, (await bob.play(match, reply)).version);
    }
    await exchange("A1", "B1");
    await exchange("A2", "B2");
    await skipTime(delay - 1);
    expect(reported()).toEqual([]);
    expect(app.inbox.value.matches).toMatchObject([
      { version: versionAfter(4), seenVersion: versionAfter(4) },
    ]);
    await skipTime(1);
    expect(reported()).toMatchObject([{ version: versionAfter(4) }]);

    await exchange("A3", "B3");
    setHidden(true);
    expect(reported()).toMatchObject([{ version: versionAfter(4) }, { version: versionAfter(6) }]);
  },
);

test("a late answer to the second copy does not bring back a word that has been refused", async () => {
  const { ada, match, host, socket } = await openMatch();
  const stillPending = { __typename: "Match", ...(await ada.get(match)), pending: "Z99" };
  stopTime();
  const send = socket.send.bind(socket);
  const firstCopy = withResolvers();
  const secondAnswer = withResolvers();
  socket.send = firstCopy.resolve;
  globalThis.fetch.mockReturnValueOnce(secondAnswer.promise);
  const answer = host.play(0, "Z99");
  const text = await firstCopy.promise;
  socket.send = send;
  await skipTime(1000);
  send(text);
  expect(await answer).not.toBeNull();

  // A refusal leaves the version as it was, so nothing else would tell that this state is the older.
  secondAnswer.resolve({ headers: new Headers(), json: () => ({ data: { result: stillPending } }) });
  await skipTime(100);
  expect(host.state.value.pending).toBeUndefined();
});

test("what was seen just before the network failed is reported when it is back", async () => {
  const { ada, bob, match, host } = await openMatch();
  await host.play(0, "A1");
  await nextState(host, (await bob.play(match, "B1")).version);
  network.cut();
  await expect.poll(() => host.state.value.warning).toBeDefined();
  network.restore();
  await expect.poll(async () => (await ada.get(match)).seenVersion).toBe(versionAfter(2));
  expect(host.state.value.online.missed).toEqual([]);
});
