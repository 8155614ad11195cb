export default {
  lobbyHow:
    "Ici, tu joues avec des gens que tu ne connais pas. Il n’y a pas de messagerie : tu ne vois que leurs coups, six réactions toutes faites, et des noms et des mots de nos listes.",
  emptyLobby: "À toi de commencer : touche un rythme là-haut, et joue contre un robot en attendant.",
  offerMatch: "Proposer une partie",
  whoWaits: "Qui attend",
  countWaiting: (count: number) => `${count} en attente`,
  otherBots: "Les robots des autres",
  yourSearch: "Voir ma recherche",
  yourOwn: "Voir mon invitation",
};
