const plural = (count: number) => (count > 1 ? "s" : "");
const GRADES = ["facile", "moyen", "difficile"];

export default {
  idea: "Une idée, si tu veux",
  suggest: {
    puzzles: "Les énigmes du jour",
    match: (game: string, bot: string) => `${game}, contre ${bot}`,
    endless: "Encore une énigme",
  },
  days: "Jours de jeu",
  previousMonth: "Mois précédent",
  nextMonth: "Mois suivant",
  match: "partie",
  puzzle: "énigme",
  daysPlayed: (count: number) => `${count} jour${plural(count)} de jeu en tout.`,
  aboutDays: "Touche un jour pour ouvrir ses énigmes : elles t’attendent.",
  stampsAndBests: "Tampons et records",
  aboutStamps:
    "Gagne contre un robot pour avoir son tampon : sans autre personne à la table, et sans avance au départ. Tu as droit aux indices, et à reprendre un coup.",
  beaten: (bots: string[]) => `Tu as battu : ${bots.join(", ")}`,
  noStamp: "Pas encore de tampon",
  bestScore: (score: number) => `Record en partie : ${score}`,
  dailiesSolved: (count: number) => `${count} énigme${plural(count)} du jour résolue${plural(count)}`,
  hardestSolved: (grade: number) => `Niveau d’énigme réussi : ${GRADES[grade - 1] ?? ""}`,
  bestPuzzleScore: (score: number) => `Record en énigme : ${score}`,
  aboutBests:
    "Un record vient d’une partie jouée jusqu’au bout, avec les options habituelles et sans avance, ou du premier essai d’une énigme. Une partie à plusieurs sur cet appareil n’en donne pas.",
  keptHere: "Tes progrès restent sur cet appareil. Tu peux les télécharger avec tes sauvegardes.",
  keptOnline:
    "Tes progrès sont sur cet appareil et, quand il y a du réseau, sur tous ceux de ton profil. Tu peux aussi les télécharger avec tes sauvegardes.",
  former: {
    about: (stamps: number) =>
      `Un ancien profil a laissé ses progrès sur cet appareil (${stamps} tampon${plural(stamps)}).`,
    add: {
      label: "C’est à moi",
      question: "Ajouter ces progrès aux tiens ?",
      about: "On ne pourra plus les séparer.",
    },
    wipe: {
      label: "Effacer",
      question: "Effacer ces progrès de cet appareil ?",
      about: "Ce que le serveur n’a pas gardé pour ce profil sera perdu.",
    },
  },
};
