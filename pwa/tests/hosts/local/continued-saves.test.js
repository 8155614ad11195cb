import { expect, test } from "vitest";
import { network, openTab, skipTime } from "../../support/browser";
import { ADA_AND_BOB, bot, idIn, movesIn, openLocal, person, playAll, startLocal } from "../../support/hosts";
import { createPlayer, openTabAs } from "../../support/players";

/** Bob keeps the device, and Ada's seat is left open. */
async function continueOnline() {
  const bob = await createPlayer("Bob");
  const app = await openTabAs(bob);
  const path = await app.startLocalMatch("bataille-navale", {}, ADA_AND_BOB);
  const host = await openLocal(app, path);
  await playAll(host, "fleet random", "fleet random");
  await host.continueOnline(1, "Unused");
  const save = await app.readSave(idIn(path));
  return { app, bob, host, save, match: await bob.get({ id: save.continuedAs }) };
}

test("the save is locked, and its address leads to the online match", async () => {
  const { app, host, save, match } = await continueOnline();
  expect(match).toMatchObject({ seat: 1, players: [{ isOpen: true }, { name: "Bob" }] });
  expect(location.pathname).toBe(`/match/${match.id}`);
  await host.play(0, "A1");
  await app.resolveContinued([save]);
  expect(await app.readSave(save.id)).toEqual(save);

  history.replaceState(null, "", app.pathOf(save));
  const reopened = new app.LocalHost(save.id);
  reopened.open();
  await expect.poll(() => location.pathname).toBe(`/match/${match.id}`);
  expect(reopened.state.value).toBeNull();
});

test("a head start and the hints go online with their seat", async () => {
  const bob = await createPlayer("Bob");
  const app = await openTabAs(bob);
  const players = [person("Ada"), { ...person("Bob"), hasHintsAlone: true }];
  const path = await app.startLocalMatch("morpion", { headStart: "small", headStartSeat: 1 }, players);
  await (await openLocal(app, path)).continueOnline(1, "Unused");
  const match = await bob.get({ id: (await app.readSave(idIn(path))).continuedAs });
  expect(match).toMatchObject({ allowsHints: false, hintsSeat: 1, options: { headStartSeat: 1 } });
});

test("the save is deleted once the online match has begun, but not while the server is away", async () => {
  const { app, save, match } = await continueOnline();
  await (await createPlayer("Ada")).call("JoinMatch", { code: match.code });
  network.cut();
  await app.resolveContinued([save]);
  expect(await app.readableSaves()).toEqual([save]);
  network.restore();
  await app.resolveContinued([save]);
  expect(await app.readableSaves()).toEqual([]);
});

test("a change of player does not unlock the save, which is deleted once the match has begun", async () => {
  const { app, save, match } = await continueOnline();
  app.setPlayer(await createPlayer("Cleo"));
  await app.resolveContinued([save]);
  expect(await app.readableSaves()).toEqual([save]);
  await (await createPlayer("Ada")).call("JoinMatch", { code: match.code });
  await app.resolveContinued([save]);
  expect(await app.readableSaves()).toEqual([]);
});

test("the save comes back for the device's next player if the invitation is called off", async () => {
  const { app, bob, save, match } = await continueOnline();
  app.setPlayer(await createPlayer("Cleo"));
  await bob.call("LeaveMatch", { matchId: match.id });
  await app.resolveContinued([save]);
  expect((await app.readSave(save.id)).continuedAs).toBeUndefined();
});

test("the save comes back if the invitation is called off", async () => {
  const { app, bob, save, match } = await continueOnline();
  await bob.call("Resign", { matchId: match.id });
  await app.resolveContinued([save]);
  const host = await openLocal(app, save.id);
  await playAll(host, "A1");
  expect(movesIn(await host.record())).toHaveLength(3);
});

test("the save comes back if the server has deleted the invitation", async () => {
  const { app, save } = await continueOnline();
  await app.resolveContinued([{ ...save, continuedAs: "0".repeat(16) }]);
  expect((await app.readSave(save.id)).continuedAs).toBeUndefined();
});

test("a device with no player signs up, and its bot plays no more in the save", async () => {
  const app = await openTab();
  const host = await startLocal(app, "morpion", [person("Ada"), bot("easy")]);
  await playAll(host, "C3");
  await host.continueOnline(0, "Adeline");
  await skipTime(5000);
  expect(app.player.value.name).toBe("Adeline");
  const [save] = await app.readableSaves();
  expect(movesIn(save.match.record)).toEqual(["C3"]);
});
