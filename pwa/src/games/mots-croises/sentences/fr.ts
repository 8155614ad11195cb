/** What the home screen shows of the game. */
export const cover = {
  blurb: "Deux lettres à la fois, fais grandir les mots.",
  across: "MOTS",
  above: "R",
  below: "I",
};

export default {
  options: {
    size: { label: "Taille de la grille" },
    decentWords: { label: "Refuser les gros mots" },
    conjugatedVerbs: { label: "Les verbes conjugués comptent" },
    appeals: { label: "Les autres peuvent accepter un mot refusé" },
  },
  reasons: { BOTH_PASSED: "Les deux joueurs ont passé.", ALL_PASSED: "Tout le monde a passé." },
  example: "D4=A E4=S",
  grid: "Grille",
  first: "Écris un mot de deux lettres",
  add: "Ajoute deux lettres",
  how: "Touche une case, puis une lettre.",
  wrote: (name: string, words: string, points: number) => `${name} : ${words}, ${points} points`,
  passed: (name: string, passesLeft: number) =>
    `${name} a passé. Encore ${passesLeft === 1 ? "une" : passesLeft} fois et c’est fini.`,
  passedLast: (name: string) => `${name} a passé aussi.`,
  aim: "Touche une case",
  pickLetter: "Choisis une lettre",
  oneMore: "Encore une lettre",
  startsAt: (word: string, cell: string, isAcross: boolean) =>
    `${word} part de ${cell}, ${isAcross ? "vers la droite" : "vers le bas"}.`,
  drafted: "brouillon",
  pass: "Passer",
  passQuestion: "Passer ton tour ?",
  endQuestion: "Passer et finir la partie ?",
  cancel: "Annuler",
  send: "Valider",
  checking: "Je vérifie…",
  moves: {
    letterIn: (letter: string, cell: string) => `${letter} en ${cell}`,
    wrote: (letters: readonly string[]) => `a écrit ${letters.join(" et ")}`,
    asked: (letters: readonly string[]) => `a demandé à écrire ${letters.join(" et ")}`,
    passed: "a passé",
  },
};
