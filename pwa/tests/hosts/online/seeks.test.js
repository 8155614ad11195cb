import { expect, test } from "vitest";
import { network, openTab, reload, setHidden } from "../../support/browser";
import { openOnline } from "../../support/hosts";
import { createPlayer, openTabAs } from "../../support/players";

let lastSeconds = 1000;
/** All the tests share one server, so each has terms of its own. */
const liveWish = () => ({ game: "morpion", secondsPerMove: (lastSeconds += 1) });
const slowWish = () => ({ game: "morpion", secondsPerMove: 86_400 + (lastSeconds += 1) });

const pair = (player, wish) => player.call("Pair", { ...wish, idempotencyKey: crypto.randomUUID() });

function started(app) {
  app.followInbox();
  app.trackSeeks();
  return app;
}

const stagesIn = (app) => app.seeks.value.map(({ match, stage }) => [match.id, stage]);
const expectStages = (app, ...expected) => expect.poll(() => stagesIn(app)).toEqual(expected);

/** Ada waits, somewhere else in the app. Bob has yet to come. */
async function adaWaits(wish = liveWish()) {
  const [ada, bob] = [await createPlayer("Ada"), await createPlayer("Bob")];
  const app = started(await openTabAs(ada));
  const id = (await app.askForPairing("", wish)).split("/").at(-1);
  await expect.poll(() => app.inbox.value?.matches.length).toBe(1);
  return { app, ada, bob, wish, id };
}

/** How many of the page's streams keep a seek alive. */
function seekStreams() {
  const sent = network.openSockets.flatMap((socket) => socket.sent);
  const isEnded = ({ id }) => sent.some((message) => message.type === "complete" && message.id === id);
  return sent.filter((message) => message.payload?.query?.includes("FollowSeek") && !isEnded(message)).length;
}

/** Has the server's next states of a seek say that it has ended, which would otherwise take it a minute. */
function endAs(changes) {
  network.rewrite = (text) =>
    JSON.stringify(JSON.parse(text), (_, part) =>
      part?.soughtGames?.length
        ? { ...part, status: "FINISHED", soughtGames: [], version: 1, ...changes }
        : part,
    );
  setHidden(false);
}

test("a call outlives a reload, tells the game that was agreed on, and ends when the match is opened", async () => {
  const { bob, wish, id } = await adaWaits({ ...liveWish(), otherGames: ["architecte"] });
  let app = started(await reload());
  await expectStages(app, [id, "waiting"]);

  await pair(bob, { ...wish, game: "architecte", otherGames: [] });
  await expectStages(app, [id, "called"]);
  expect([app.lastCall.value, app.seeks.value[0].match.game]).toEqual([id, "architecte"]);

  app = started(await reload());
  await expectStages(app, [id, "called"]);
  app.navigate(`/match/${id}`);
  expect(stagesIn(app)).toEqual([]);
  expect(Object.keys(localStorage).filter((key) => key.includes("seek"))).toEqual([]);
});

test("a hidden page stops keeping its seek alive, and still hears the call", async () => {
  const { app, bob, wish, id } = await adaWaits();
  await expect.poll(seekStreams).toBe(1);
  setHidden(true);
  await expect.poll(seekStreams).toBe(0);
  await pair(bob, wish);
  await expectStages(app, [id, "called"]);
});

test("another device takes up the search, and drops the call once the match is seen elsewhere", async () => {
  const [ada, bob, wish] = [await createPlayer("Ada"), await createPlayer("Bob"), slowWish()];
  const { id } = await pair(ada, wish);
  const app = started(await openTabAs(ada));
  await expectStages(app, [id, "waiting"]);
  expect(seekStreams()).toBe(0);
  const { version } = await pair(bob, wish);
  await expectStages(app, [id, "called"]);
  await ada.call("MarkSeen", { matchId: id, version });
  await expectStages(app);
});

test("stopping in one tab stops it in the other", async () => {
  const { app, ada, id } = await adaWaits(slowWish());
  const other = started(await openTab());
  await expectStages(other, [id, "waiting"]);
  await other.stopSeek(id);
  await expectStages(app);
  expect((await ada.get({ id })).reason).toBe("CANCELLED");
});

test("a stop that comes too late turns into the call, and one that cannot be sent says so", async () => {
  const { app, bob, wish, id } = await adaWaits();
  network.cut();
  await expect(app.stopSeek(id)).rejects.toMatchObject({ refusal: { code: "UNREACHABLE" } });
  await expect.poll(() => app.seeks.value[0].isCutOff).toBe(true);

  await pair(bob, wish);
  network.carriesRequests = true;
  await app.stopSeek(id);
  expect(stagesIn(app)).toEqual([[id, "called"]]);
});

test("a lost answer gives the match that had begun, and no second search", async () => {
  const [ada, bob, wish] = [await createPlayer("Ada"), await createPlayer("Bob"), liveWish()];
  const { id } = await pair(bob, wish);
  const app = await openTabAs(ada);
  network.unanswered.add("Pair");
  expect(await app.askForPairing("", wish)).toBe(`/match/${id}`);
  expect(network.count("Pair")).toBe(2);
  expect((await ada.call("ReadInbox", { limit: 10 })).matches).toHaveLength(1);
});

test("a live call, or a live match on screen, stops the other live searches and no slow one", async () => {
  const { app, ada, bob, wish, id } = await adaWaits();
  const slow = await pair(ada, slowWish());
  await expectStages(app, [id, "waiting"], [slow.id, "waiting"]);
  await app.askForPairing("", liveWish());
  await pair(bob, wish);
  await expectStages(app, [id, "called"], [slow.id, "waiting"]);

  await app.askForPairing("", liveWish());
  app.navigate(`/match/${id}`);
  await openOnline(app, { id });
  await expectStages(app, [slow.id, "waiting"]);
});

test("a seek that has led to another match calls its player there", async () => {
  const { app, ada, bob } = await adaWaits();
  const other = await ada.begin(bob);
  endAs({ reason: "CANCELLED", pairedMatchId: other.id });
  await expectStages(app, [other.id, "called"]);
});

test("a live seek that has lapsed keeps its wish, for asking again", async () => {
  const { app, wish, id } = await adaWaits();
  endAs({ reason: "EXPIRED" });
  await expectStages(app, [id, "lapsed"]);
  expect(app.seeks.value[0].wish).toEqual(wish);
  await expect.poll(seekStreams).toBe(0);
});
