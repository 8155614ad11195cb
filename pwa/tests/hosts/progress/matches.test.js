import { expect, test } from "vitest";
import { network, openTab, reload } from "../../support/browser";
import { bot, expectState, importText, openLocal, openOnline, person, playAll } from "../../support/hosts";
import { createPlayer, openTabAs } from "../../support/players";
import { nearlyWon, setClock, wonSave } from "./support";

const stampsIn = (app, game = "morpion") => app.progress.value.games[game]?.stamps ?? [];

test("a win on the device earns its stamp and its day, which outlast the save", async () => {
  let app = await openTab();
  const host = await openLocal(app, await importText(app, await nearlyWon("Zoé", "Crayon")));
  expect(app.progress.value).toMatchObject({ games: {}, matchDays: [] });
  setClock("2027-03-04T12:00:00Z");
  await playAll(host, "E1");
  expect(app.newStamps.value).toEqual({ commitment: host.state.value.common.commitment, levels: ["medium"] });
  await app.deleteSave((await app.readableSaves())[0].id);
  app = await reload();
  expect(stampsIn(app)).toEqual(["medium"]);
  expect(app.progress.value.matchDays).toEqual(["2027-03-04"]);
});

test("saves made before there was progress earn their stamps, for the first player alone", async () => {
  const app = await openTab();
  const save = await wonSave(app);
  const other = (id, changes) => app.writeSave({ ...save, id, ...changes });
  await other("from-a-file", { revision: 0, players: [person("Zoé"), bot("master")] });
  await other("lost", { players: [bot("medium"), person("Zoé")] });
  await other("between-people", { players: [person("Zoé"), person("Max")] });
  localStorage.clear();

  const updated = await reload();
  await updated.countEarlierSaves();
  expect(stampsIn(updated)).toEqual(["easy"]);
  expect(updated.progress.value.matchDays).toHaveLength(1);
  updated.setPlayer({ id: "zoe", name: "Zoé", token: "one" });
  updated.setPlayer(null);
  await updated.countEarlierSaves();
  expect(stampsIn(updated)).toEqual([]);
});

test("a match earns a stamp for an outright win among bots, and a best on the usual terms", async () => {
  const win = {
    game: "donjon",
    options: { rounds: 1, variant: "free" },
    players: [bot("easy"), person("Zoé")],
    seat: 1,
    scores: [10, 20],
    winners: [1],
    reason: "SCORED",
  };
  const zoe = person("Zoé");
  const app = await openTab();
  const cases = [
    ["a win", {}, ["easy"], 20],
    ["a loss", { winners: [0] }, [], 20],
    ["a shared win", { winners: [0, 1] }, [], 20],
    ["a larger table", { players: [bot("master"), zoe, bot("easy")] }, ["easy", "master"], 20],
    ["another person", { players: [bot("easy"), zoe, person("Max")] }, [], 20],
    ["a stand-in", { players: [{ ...bot("medium"), hasLeft: true }, zoe] }, [], 20],
    ["having left", { players: [bot("easy"), { ...zoe, hasLeft: true }] }, [], 0],
    ["alone", { players: [zoe], seat: 0, winners: [0] }, [], 10],
    ["a head start", { options: { headStart: "small", headStartSeat: 1 } }, [], 0],
    ["a head start in the first seat", { players: [zoe], seat: 0, options: { headStart: "small" } }, [], 0],
    ["the bot's head start", { options: { headStart: "small" } }, ["easy"], 20],
    ["three rounds", { options: { rounds: 3 } }, ["easy"], 0],
    ["a resignation", { winners: [0], reason: "RESIGNED" }, [], 0],
  ];
  for (const [name, changes, stamps, bestScore] of cases) {
    app.setPlayer({ id: name, name, token: name });
    app.countMatch({ ...win, ...changes });
    const earned = app.progress.value.games.donjon;
    expect([name, earned?.stamps ?? [], earned?.bestScore ?? 0]).toEqual([name, stamps, bestScore]);
  }
});

test("online, a move counts its day, and a win its stamp, but not for a spectator", async () => {
  const ada = await createPlayer("Ada");
  const match = await ada.invite({ seats: ["ME", "BOT_EASY"] });
  // No line of play is sure to beat a bot that draws on a secret seed, so the server's verdict is reversed.
  network.rewrite = (text) =>
    text.replaceAll(/"winners": ?\[1\]/g, '"winners":[0]').replaceAll(/"hasLeft": ?true/g, '"hasLeft":false');
  const visitor = await openTab();
  const watching = await openOnline(visitor, match, match.watchKey);
  const app = await openTabAs(ada);
  const host = await openOnline(app, match);
  expect(await host.play(0, "E5")).toBeNull();
  expect(app.progress.value.matchDays).toHaveLength(1);
  await host.resign();
  await expectState(watching, { common: { winners: [0] } });
  expect(stampsIn(app)).toEqual(["easy"]);
  expect(stampsIn(visitor)).toEqual([]);
});
