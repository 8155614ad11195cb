export default {
  title: "Mon profil",
  onlyYou: "Les autres joueurs ne voient pas cette page.",
  counting: "On compte tes parties…",
  noMatch: "Termine une partie en ligne, et elle comptera ici.",
  ratings: "Mes points au fil du temps",
  noRating: "Joue une partie classée, et ta courbe commencera ici.",
  ratedGame: "Jeu de la courbe",
  now: "Maintenant",
  best: "Mon record",
  chartOf: (game: string, first: string, since: string, last: string, best: string) =>
    `Courbe de tes points, ${game}. Départ à ${first}, le ${since}. Maintenant\u00a0: ${last}. Record\u00a0: ${best}.`,
  asTable: "Voir les nombres",
  when: "Quand",
  points: "Points",
  results: "Mes résultats",
  against: "Contre qui\u00a0?",
  opponents: { againstPeople: "Des personnes", againstBots: "Des robots" },
  noResult: {
    againstPeople: "Pas encore de partie contre quelqu’un.",
    againstBots: "Pas encore de partie en ligne contre un robot.",
  },
  won: "Gagné",
  drawn: "Nul",
  lost: "Perdu",
  total: "En tout",
  whatCounts:
    "On compte les parties à plusieurs, jouées en ligne depuis le début, où chacun a joué un coup. Pour gagner, il faut la première place.",
};
