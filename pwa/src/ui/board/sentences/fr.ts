export default {
  hinted: "conseillé",
  keyboard: "Lettres",
  erase: "Effacer la lettre",
  wheel: "Roue des lettres",
  spin: "Tourner la roue",
  startFrom: (plus: number) => `Partir du + numéro ${plus}`,
  letters: "Choisis ta lettre",
  takeLetter: "Prendre cette lettre",
  landed: (roll: number, sign: string) => `Le dé fait ${roll} : ${sign}`,
  zoomIn: "Agrandir la grille",
  zoomOut: "Voir toute la grille",
  appeals: {
    ask: "Faire voter",
    question: "Tu l’acceptes\u00a0?",
    accept: "Oui",
    refuse: "Non",
    abstain: "Sans avis",
    asks: (name: string, words: string) => `${name} demande ${words}, que le dictionnaire refuse.`,
    lost: (name: string, words: string, left: number) =>
      `C’est non pour ${words}. ${name} ${left ? `peut encore demander ${left} fois` : "ne peut plus demander"}.`,
    moves: {
      accept: () => "a accepté le mot",
      refuse: () => "a refusé le mot",
      abstain: () => "n’a pas donné d’avis",
    },
  },
  keyboardRows: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
};
