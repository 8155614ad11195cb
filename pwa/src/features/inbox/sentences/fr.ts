export default {
  mayBeOutdated: "Pas de connexion : cette liste n’est peut-être plus à jour.",
  playNext: "Jouer la plus pressée",
  challenges: "On te défie !",
  ended: "Terminées",
  theirTurn: "En attente",
  emptyInbox: "Aucune partie en cours. On en lance une ?",
  newMatch: "Nouvelle partie",
  needsNetwork: "Il faut du réseau pour jouer ce coup.",
  offers: { DRAW: "On te propose un match nul.", TAKEBACK: "On te demande de reprendre un coup." },
  accept: "Accepter",
  decline: "Refuser",
};
