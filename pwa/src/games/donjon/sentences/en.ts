import type * as french from "./fr";

const counted = (count: number, noun: string) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

export const cover = {
  blurb: "Treasures in, monsters out. After a game by Reiner Knizia; not affiliated.",
} satisfies typeof french.cover;

export default {
  options: {
    rounds: { label: "Rounds" },
    variant: { label: "Placing tiles", choices: { free: "Anywhere", "step-by-step": "Step by step" } },
  },
  reasons: { DUNGEON_EXPLORED: "The dungeon has been explored." },
  example: "B4 90",
  place: "Place the tile",
  newRound: "On to the next round!",
  stillPlacing: (count) => `${count} players are thinking…`,
  roundCount: (round, rounds) => `Round ${round} of ${rounds}`,
  tileCount: (tile, tiles) => `Tile ${tile} of ${tiles}`,
  points: (count) => counted(count, "point"),
  stakes: "treasure\u00a0+1, monster\u00a0−2",
  entrance: "way in",
  mine: "Your dungeon",
  dungeonOf: (name) => `${name}’s dungeon`,
  backToMine: "Back to mine",
  turn: "Turn",
  current: "Tile to place",
  aim: "Tap a cell",
  placeOn: (cell) => `Place on ${cell}`,
  placedOn: (name, cell) => `${name} placed on ${cell}.`,
  placed: "Placed",
  pile: "The tiles that are left",
  pileInShort: "Pile",
  toCome: (coming, left) =>
    coming
      ? `${coming} more of these ${left} will be drawn, at random.`
      : "These will not come in this round.",
  sides: { north: "up", east: "right", south: "down", west: "left" },
  corridor: (sides) =>
    `${sides.length > 1 ? "corridor" : "dead end"} opening ${new Intl.ListFormat("en-GB").format(sides)}`,
  treasures: (count) => counted(count, "treasure"),
  monsters: (count) => counted(count, "monster"),
  reached: "joined to the entrance",
  byTheEntrance: "by the entrance",
  onTrial: "being tried",
  haul: (treasures, monsters, points) =>
    `${counted(treasures, "treasure")} and ${counted(monsters, "monster")}: ${counted(points, "point")}`,
  skip: "Skip to the result",
  replay: "Watch the exploring again",
  nextRound: "Next round",
  isBest: "That’s your best score!",
  best: (score) => `Your best: ${score}`,
  challenge: {
    action: "Challenge a friend",
    onLastRound: "Challenge a friend on this round",
    text: (points) =>
      `I scored ${counted(points, "point")} in Dungeon Tiles. Can you do better with the same tiles?`,
    copied: "Link copied. Paste it in a message.",
    copyByHand: "Copy this link:",
  },
  moves: { cell: (cell) => `placed the tile on ${cell}` },
} satisfies typeof french.default;
