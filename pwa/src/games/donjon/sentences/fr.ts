const counted = (count: number, noun: string) => `${count} ${noun}${Math.abs(count) > 1 ? "s" : ""}`;

/** What the home screen shows of the game. */
export const cover = {
  blurb: "Vise les trésors, évite les monstres. D’après un jeu de Reiner Knizia ; sans affiliation.",
};

export default {
  options: {
    rounds: { label: "Manches" },
    variant: { label: "Pose des tuiles", choices: { free: "Libre", "step-by-step": "Pas à pas" } },
  },
  reasons: { DUNGEON_EXPLORED: "Le donjon est exploré." },
  example: "B4 90",
  place: "Pose la tuile",
  newRound: "Place à la manche suivante\u00a0!",
  stillPlacing: (count: number) => `${count} joueurs réfléchissent…`,
  roundCount: (round: number, rounds: number) => `Manche ${round} sur ${rounds}`,
  tileCount: (tile: number, tiles: number) => `Tuile ${tile}/${tiles}`,
  points: (count: number) => counted(count, "point"),
  stakes: "trésor\u00a0+1, monstre\u00a0−2",
  entrance: "entrée",
  mine: "Ton donjon",
  dungeonOf: (name: string) => `Donjon : ${name}`,
  backToMine: "Revenir au mien",
  turn: "Tourner",
  current: "Tuile à poser",
  aim: "Touche une case",
  placeOn: (cell: string) => `Poser en ${cell}`,
  placedOn: (name: string, cell: string) => `${name} a posé en ${cell}.`,
  placed: "C’est posé",
  pile: "Les tuiles qui restent",
  pileInShort: "Pioche",
  toCome: (coming: number, left: number) =>
    coming
      ? `On en tirera encore ${coming} parmi ces ${left}, au hasard.`
      : "Celles-ci ne sortiront pas dans cette manche.",
  sides: { north: "en haut", east: "à droite", south: "en bas", west: "à gauche" },
  corridor: (sides: readonly string[]) =>
    `${sides.length > 1 ? "couloir" : "impasse"} qui s’ouvre ${new Intl.ListFormat("fr").format(sides)}`,
  treasures: (count: number) => counted(count, "trésor"),
  monsters: (count: number) => counted(count, "monstre"),
  reached: "accessible depuis l’entrée",
  byTheEntrance: "devant l’entrée",
  onTrial: "à l’essai",
  haul: (treasures: number, monsters: number, points: number) =>
    `${counted(treasures, "trésor")} et ${counted(monsters, "monstre")} : ${counted(points, "point")}`,
  skip: "Voir le résultat tout de suite",
  replay: "Revoir l’exploration",
  nextRound: "Manche suivante",
  isBest: "C’est ton record\u00a0!",
  best: (score: number) => `Ton record : ${score}`,
  challenge: {
    action: "Défier un ami",
    onLastRound: "Défier un ami sur cette manche",
    text: (points: number) =>
      `J’ai marqué ${counted(points, "point")} au Donjon. Feras-tu mieux avec les mêmes tuiles\u00a0?`,
    copied: "Lien copié. Colle-le dans un message.",
    copyByHand: "Copie ce lien\u00a0:",
  },
  moves: { cell: (cell: string) => `a posé sa tuile en ${cell}` },
};
