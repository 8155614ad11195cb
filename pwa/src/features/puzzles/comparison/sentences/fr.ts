export default {
  title: "Les premiers essais",
  summary: (solved: number, count: number) =>
    `Tout le monde : ${solved} réussite${solved > 1 ? "s" : ""} sur ${count}`,
  everyone: "Tout le monde",
  solved: (score: string) => `Réussie : ${score}`,
  failed: (score: string | null) => (score === null ? "Ratée" : `Ratée : ${score}`),
  givenUp: "Abandonnée",
  you: "toi",
  nobodyYet: "Personne n’y a encore joué.",
  honour:
    "Seul le premier essai compte. Ces résultats reposent sur la confiance : on peut voir la solution avant.",
};
