import type * as french from "./fr";

export const cover = { blurb: "Hide your fleet and sink theirs." } satisfies typeof french.cover;

export default {
  options: { fleet: { label: "Fleet", choices: { box: "7 ships", classic: "5 ships, classic" } } },
  reasons: { FLEET_SUNK: "The whole fleet is sunk." },
  example: "E4",
  place: "Hide your ships",
  placeHow: "Drag them. Tap a ship again to turn it.",
  placed: "Your ships are hidden.",
  shoot: "Choose where to fire",
  extraShots: (count) => `Fire! ${count} extra ${count > 1 ? "shots" : "shot"} left`,
  turn: "Turn",
  flip: "Flip",
  shuffle: "Shuffle",
  ready: "Ready!",
  tooClose: "Move the ships apart",
  aim: "Aim at a cell",
  fire: (cell) => `Fire at ${cell}!`,
  mySea: "Your sea",
  myShips: "Your ships",
  toSink: "Ships to sink",
  seaOf: (name) => `${name}’s fleet`,
  enlarge: (sea) => `Enlarge. ${sea}`,
  afloat: (count) => `${count} ${count === 1 ? "ship" : "ships"} afloat`,
  you: "You",
  shot: (name, cell, result) => `${name}: ${cell}, ${result}`,
  cells: { miss: "miss", hit: "hit!", sunk: "sunk!", impossible: "no ship possible", ship: "ship" },
  chosen: "chosen ship",
  moves: { fleet: () => "placed a fleet", cell: (cell) => `fired at ${cell}` },
} satisfies typeof french.default;
