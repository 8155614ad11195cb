export default {
  title: "Les premiers essais",
  summary: (solved: number, count: number) => `Réussie du premier coup : ${solved} sur ${count}`,
  everyone: "Tout le monde",
  solved: (score: number) => `Réussie : ${score}`,
  failed: (score: number | null) => (score === null ? "Ratée" : `Ratée : ${score}`),
  givenUp: "Abandonnée",
  you: "toi",
  nobodyYet: "Personne n’y a encore joué.",
  honour:
    "Seul le premier essai compte. Ces résultats reposent sur la confiance : on peut voir la solution avant.",
};
