import { expect, test } from "vitest";
import { network, openTab, reload, setOnLine, skipTime, store } from "../../support/browser";
import { createPlayer, openTabAs } from "../../support/players";
import { attempt, everyDay, FORMAT_1, part, PUZZLE } from "./support";

const onServer = async (player) => (await player.call("ReadProgress")).progress;
const signIn = (app, { id, name, token }) => app.setPlayer({ id, name, token });

test("a device with no account sends nothing, and once linked it merges with the other", async () => {
  const ada = await createPlayer("Ada");
  await ada.call("MergeProgress", { progress: FORMAT_1 });
  const app = await openTab();
  app.startProgressSync();
  app.recordPuzzleResult(attempt({ score: 29 }));
  app.recordPuzzleResult(attempt({ id: "donjon_fr_2026-01-03" }));
  await skipTime(60_000);
  expect(network.count("ReadProgress")).toBe(0);

  signIn(app, ada);
  await skipTime(2000);
  await expect.poll(async () => Object.keys((await onServer(ada)).dailies)).toHaveLength(4);
  // The other device was first, so the moves made here are not that result's.
  expect(app.puzzleResult(PUZZLE)).toMatchObject({ score: 24, moves: undefined });
  await app.syncProgress();
  expect(app.encodeProgress(app.progress.value)).toEqual(await onServer(ada));
  expect(network.count("MergeProgress")).toBe(1);
});

test("what is played with no network is sent when it comes back, even if an answer is lost", async () => {
  const ada = await createPlayer("Ada");
  const app = await openTabAs(ada);
  setOnLine(false);
  app.startProgressSync();
  app.recordPuzzleResult(attempt());
  await skipTime(60_000);
  expect(network.count("ReadProgress")).toBe(0);
  network.unanswered.add("ReadProgress");
  setOnLine(true);
  await expect.poll(() => skipTime(5000).then(() => network.count("MergeProgress"))).toBeGreaterThan(0);
  await app.syncProgress();
  expect(Object.keys((await onServer(ada)).dailies)).toEqual([PUZZLE]);
});

test("on a shared phone, progress leaves with its player, reaches no other account, and comes back", async () => {
  const [ada, bob] = [await createPlayer("Ada"), await createPlayer("Bob")];
  await ada.call("MergeProgress", { progress: part({ matchDays: ["2026-01-05"] }) });
  let app = await openTabAs(ada);
  app.recordPuzzleResult(attempt());
  // The phone changes hands while Ada's progress is on its way.
  network.rewrite = (text) => {
    signIn(app, bob);
    return text;
  };
  await app.syncProgress();
  app = await reload();
  await app.syncProgress();
  expect(await onServer(bob)).toEqual(part({}));
  expect([app.puzzleResults(), app.unsentAttempts()]).toEqual([[], []]);
  expect(app.formerPlayers()).toEqual([ada.id]);

  network.rewrite = (text) => text;
  signIn(app, ada);
  await app.syncProgress();
  expect(Object.keys((await onServer(ada)).dailies)).toEqual([PUZZLE]);
});

test("the progress of an earlier profile can be taken over, or wiped", async () => {
  store("progress-1/earlier", FORMAT_1);
  store("progress-1/other", part({ matchDays: ["2026-05-05"] }));
  const app = await openTab();
  expect(app.stampCountOf("earlier")).toBe(3);
  app.takeOverProgress("earlier");
  app.eraseProgress("other");
  expect(app.formerPlayers()).toEqual([]);
  expect(app.encodeProgress((await reload()).progress.value)).toEqual(FORMAT_1);
});

test("a device of the first release learns its player's id, so that signing out hides their progress", async () => {
  const ada = await createPlayer("Ada");
  const app = await openTabAs({ name: ada.name, token: ada.token });
  app.recordPuzzleResult(attempt());
  await app.syncProgress();
  app.setPlayer(null);
  expect(app.puzzleResults()).toEqual([]);
  expect(Object.keys((await onServer(ada)).dailies)).toEqual([PUZZLE]);
});

test("more than a request can hold is sent in parts", async () => {
  const ada = await createPlayer("Ada");
  const years = everyDay(900, ["fr", "en"]);
  store("progress-1/device", years);
  const app = await openTabAs(ada);
  await app.syncProgress();
  const sent = network.callsOf("MergeProgress").flatMap(({ progress }) => Object.keys(progress.dailies));
  expect(sent.sort()).toEqual(Object.keys(years.dailies).sort());
  // The server leaves out the days that are yet to come, and the device keeps them.
  expect((await onServer(ada)).dailies[PUZZLE]).toEqual(years.dailies[PUZZLE]);
  expect(Object.keys(app.progress.value.dailies)).toHaveLength(5400);
});
