import { describe, expect, test, vi } from "vitest";
import { network, openTab, setHidden, setOnLine, skipTime } from "../support/browser";
import { expectState, openOnline } from "../support/hosts";
import { beginMatch, createPlayer, openTabAs, versionAfter } from "../support/players";

/** Ada's device, which follows her inbox. */
async function followInbox() {
  const { ada, bob, match } = await beginMatch();
  const app = await openTabAs(ada);
  app.followInbox();
  await expectTurns(app, 1);
  return { app, ada, bob, match };
}

/** Ada's device, which follows her inbox and has her match open. */
async function followBoth() {
  const followed = await followInbox();
  return { ...followed, host: await openOnline(followed.app, followed.match) };
}

/** The match's first move reaches both the table and the inbox. */
async function expectBothLive({ app, ada, host, match }) {
  await ada.play(match, "C3");
  await expectState(host, { common: { version: versionAfter(1) }, warning: undefined });
  await expect.poll(() => app.isInboxStale.value).toBe(false);
  await expectTurns(app, 0);
}

const expectTurns = (app, count) => expect.poll(() => app.inbox.value?.turnCount).toBe(count);

const matchStreamsOn = (socket) =>
  socket.sent.filter(({ payload }) => payload?.query?.includes("FollowMatch"));

const sentOfType = (socket, type) => socket.sent.filter((message) => message.type === type);

/**
 * Cuts the network for some minutes, and returns the time between each try and the next, to a quarter second.
 */
async function retryDelays() {
  const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
  network.cut();
  await expect.poll(() => network.sockets.length).toBeGreaterThan(1);
  await skipTime(200_000);
  random.mockRestore();
  const moments = network.sockets.slice(1).map(({ createdAt }) => createdAt);
  return moments.slice(1).map((moment, index) => 250 * Math.round((moment - moments[index]) / 250));
}

describe("sharing", () => {
  test("the inbox and a match use one socket", async () => {
    await expectBothLive(await followBoth());
    expect(network.sockets).toHaveLength(1);
  });

  test("leaving a table ends only its own streams", async () => {
    const { app, ada, host, match } = await followBoth();
    host.close();
    await ada.play(match, "C3");
    await expectTurns(app, 0);
    expect(host.state.value.common.version).toBe(versionAfter(0));
    expect(network.sockets).toHaveLength(1);
    const ended = sentOfType(network.sockets[0], "complete").map(({ id }) => id);
    const open = sentOfType(network.sockets[0], "subscribe").filter(({ id }) => !ended.includes(id));
    expect(open.map(({ payload }) => payload.query)).toEqual([expect.stringContaining("FollowInbox")]);
  });

  test("the socket closes with its last subscription, and does not come back", async () => {
    const { match } = await beginMatch();
    const spectator = await openOnline(await openTab(), match, match.watchKey);
    spectator.close();
    await expect.poll(() => network.openSockets).toEqual([]);
    await skipTime(60_000);
    expect(network.sockets).toHaveLength(1);
  });

  test("a match that is refused is not asked for again, and does not disturb the inbox", async () => {
    const { app } = await followInbox();
    await expectState(await openOnline(app, { id: "0".repeat(16) }), "does not exist");
    await skipTime(2000);
    expect(app.isInboxStale.value).toBe(false);
    expect(network.sockets).toHaveLength(1);
    expect(matchStreamsOn(network.sockets[0])).toHaveLength(1);
  });

  test("a stream that the server ends starts again on the same socket", async () => {
    const both = await followBoth();
    const [socket] = network.sockets;
    const { id } = matchStreamsOn(socket).at(-1);
    socket.receive(JSON.stringify({ id, type: "complete" }));
    await expect.poll(() => matchStreamsOn(socket)).toHaveLength(2);
    await expectBothLive(both);
    expect(network.sockets).toHaveLength(1);
  });
});

describe("reconnecting", () => {
  test("after a cut, both streams come back by themselves on one new socket", async () => {
    const both = await followBoth();
    network.cut();
    await expect.poll(() => both.app.isInboxStale.value).toBe(true);
    await skipTime(1500);
    expect(both.host.state.value.warning).toContain("Connection lost");

    network.carriesRequests = network.carriesSockets = true;
    await skipTime(4000);
    await expectBothLive(both);
    expect(network.openSockets).toHaveLength(1);
  });

  test("with a table open, one back-off doubles up to 4 seconds", async () => {
    await followBoth();
    expect((await retryDelays()).slice(0, 6)).toEqual([500, 1000, 2000, 4000, 4000, 4000]);
  });

  test("with only the inbox, it doubles up to 30 seconds", async () => {
    await followInbox();
    expect((await retryDelays()).slice(0, 8)).toEqual([500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
  });

  test("opening a table does not wait for the inbox's back-off", async () => {
    const { app, match } = await followInbox();
    await retryDelays();
    const { length } = network.sockets;
    network.carriesSockets = true;
    new app.OnlineHost(match.id, null).open();
    expect(network.sockets).toHaveLength(length + 1);
    await expect.poll(() => app.isInboxStale.value).toBe(false);
  });

  test("a socket that carries nothing is replaced within 15 seconds at a table", async () => {
    const both = await followBoth();
    network.sockets[0].isFrozen = true;
    await skipTime(15_000 + 375);
    expect(network.sockets).toHaveLength(2);
    await expectBothLive(both);
  });

  test("opening a table checks at once that the inbox's socket is alive", async () => {
    const { app, match } = await followInbox();
    network.sockets[0].isFrozen = true;
    new app.OnlineHost(match.id, null).open();
    await skipTime(5000 + 375);
    expect(network.sockets).toHaveLength(2);
  });

  test("nothing is sent on a socket that is closing", async () => {
    const { app, match } = await followInbox();
    const [socket] = network.sockets;
    const sentBefore = [...socket.sent];
    socket.close(1000);
    await openOnline(app, match);
    expect(socket.sent).toEqual(sentBefore);
  });

  test("a socket that answers its pings is kept", async () => {
    await followInbox();
    const [socket] = network.sockets;
    const receive = vi.spyOn(socket, "receive");
    for (const count of [1, 2]) {
      while (sentOfType(socket, "ping").length < count) await skipTime(1000);
      await expect
        .poll(() => receive.mock.calls.filter(([text]) => text.includes("pong")))
        .toHaveLength(count);
    }
    expect(network.sockets).toHaveLength(1);
  });

  test("offline, the inbox is stale at once and tries nothing until the browser is back online", async () => {
    const { app } = await followInbox();
    setOnLine(false);
    expect(app.isInboxStale.value).toBe(true);
    await skipTime(120_000);
    expect(network.sockets).toHaveLength(1);
    setOnLine(true);
    await expect.poll(() => network.openSockets).toHaveLength(1);
    expect(app.isInboxStale.value).toBe(false);
  });

  test("coming back replaces a dead socket with no warning, and lists what was missed", async () => {
    const { app, ada, bob, host, match } = await followBoth();
    const wasStale = vi.fn();
    app.isInboxStale.watch(wasStale);
    setHidden(true);
    network.sockets[0].isFrozen = true;
    await ada.play(match, "C3");
    await bob.play(match, "D4");
    setHidden(false);
    expect(network.sockets).toHaveLength(2);
    await expectState(host, { warning: undefined, online: { missed: [{ move: "D4" }] } });
    expect(wasStale).not.toHaveBeenCalledWith(true);
  });
});

describe("identity", () => {
  const paramsOf = (socket) => socket.sent[0]?.payload;

  test("a new player gets a new socket, and their own inbox", async () => {
    const { app } = await followInbox();
    const cleo = await createPlayer("Cleo");
    app.setPlayer(cleo);
    await expect.poll(() => app.inbox.value?.matches).toEqual([]);
    await expect
      .poll(() => network.openSockets.map(paramsOf))
      .toMatchObject([{ authorization: `Bearer ${cleo.token}` }]);
    expect(network.sockets).toHaveLength(2);
  });

  test("a new language is given to the server", async () => {
    const both = await followBoth();
    both.app.chooseLanguage("fr");
    await expect.poll(() => network.openSockets.map(paramsOf)).toMatchObject([{ language: "fr" }]);
    await expectBothLive(both);
  });

  test("a revoked token ends every stream, and is tried again only on coming back", async () => {
    const { app, ada, host } = await followBoth();
    const { items } = await ada.call("ReadTokens");
    await ada.call("RevokeToken", { tokenId: items[0].id });
    await expect.poll(() => app.isTokenRefused.value).toBe(true);
    await expectState(host, "no seat in it");
    expect(app.inbox.value).toBeNull();

    const { length } = network.sockets;
    await skipTime(120_000);
    expect(network.sockets).toHaveLength(length);
    setHidden(false);
    expect(network.sockets).toHaveLength(length + 1);
  });
});
