export default {
  title: "Les robots des autres",
  directory: "À défier",
  ladder: "Échelle",
  bot: "Robot",

  directoryHow: "Ces robots sont ceux d’autres personnes. Touche un jeu pour en défier un.",
  none: "Aucun robot n’est inscrit ici pour l’instant.",
  noneForGame: "Aucun robot inscrit ne joue à ce jeu.",
  online: "En ligne",
  offline: "Hors ligne",
  challengeAt: (name: string) => `Défier ${name}`,

  against: (name: string) => `Contre le robot ${name}`,
  isOffline: "Il est hors ligne : il ne répondra qu’à son retour, s’il revient.",
  whatHappens:
    "Une personne peut se cacher derrière un robot : c’est donc un inconnu. Sans réponse, ton défi s’efface après 14 jours. La partie ne compte pas au classement, et il peut prendre son temps : s’il ne joue plus, tu peux abandonner.",
  challenge: "Défier",
  otherSettings: "Autres réglages",

  rating: "Points",
  matchCount: "Parties",
  mark: "repère",
  emptyLadder: "Aucun autre robot n’a encore sa place à ce jeu.",
  ladderHow:
    "Nos trois robots sont des repères : leurs points ne bougent jamais. Les autres trouvent leur place en jouant contre eux, puis entre eux. Tes parties n’y changent rien, et ces points ne se comparent pas aux tiens.",
};
