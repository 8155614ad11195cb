const counted = (count: number, noun: string) => `${count} ${noun}${count > 1 ? "s" : ""}`;

export default {
  tournament: "Tournoi",
  pastTournaments: "Tournois passés",
  titles: { ROUND_ROBIN: "Championnat", SWISS: "Tournoi suisse", KNOCKOUT: "Coupe" },
  formats: { ROUND_ROBIN: "Championnat", SWISS: "Suisse", KNOCKOUT: "Coupe" },
  formatsAbout: {
    ROUND_ROBIN: "Tout le monde rencontre tout le monde une fois. Le plus juste, et le plus long.",
    SWISS:
      "Quelques rondes, sans élimination. À chaque fois, tu rencontres quelqu’un qui a à peu près autant de points que toi.",
    KNOCKOUT: "Qui gagne continue, qui perd est éliminé, jusqu’à la finale.",
  },
  gone: "Ce tournoi n’existe plus, ou tu n’es pas dans son groupe.",
  deletedPlayer: "Profil supprimé",
  gameCount: (count: number) => `${count} ${count > 1 ? "jeux" : "jeu"}`,
  playerCount: (count: number) => counted(count, "joueur"),
  roundCount: (count: number) => counted(count, "ronde"),
  round: (number: number) => `Ronde ${number}`,
  roundOf: (number: number, count: number) => `Ronde ${number} sur ${count}`,
  lastRounds: ["Finale", "Demi-finales", "Quarts de finale"],
  statuses: { WAITING: "Inscriptions ouvertes", PLAYING: "En cours", FINISHED: "Terminé" },
  calledOff: "Annulé",

  make: "Créer un tournoi",
  newTournament: "Nouveau tournoi",
  whoMeetsWhom: "Qui rencontre qui ?",
  lengthFor: (players: number, rounds: number) => `À ${players} joueurs : ${counted(rounds, "ronde")}.`,
  rounds: "Rondes",
  automatic: "Auto",
  tooManyRounds: "Avec autant de rondes, deux joueurs peuvent se rencontrer deux fois.",
  whichGames: "Quel jeu ?",
  oneGame: "Toujours le même",
  severalGames: "Un autre à chaque ronde",
  gameOfRound: (number: number) => `Jeu de la ronde ${number}`,
  addGame: "Ajouter un jeu",
  removeGame: (number: number) => `Retirer le jeu de la ronde ${number}`,
  gamesRepeat: "S’il y a plus de rondes que de jeux, la liste recommence.",
  optionsOf: (game: string) => `Options : ${game}`,
  rated: {
    label: "Parties classées",
    note: "Elles comptent aussi pour le classement de chacun sur le serveur.",
  },
  paceAbout: {
    none: "Chaque téléphone va tout seul à sa partie. Une ronde attend sa partie la plus lente.",
    live: "Chaque téléphone va tout seul à sa partie. Qui dépasse son temps perd la partie.",
    days: "Par correspondance : chacun joue quand il peut. Les vacances n’arrêtent pas ces parties.",
  },
  openEntries: "Ouvrir les inscriptions",

  open: "Voir le tournoi",
  enter: "M’inscrire",
  enterLate: "M’inscrire pour la ronde suivante",
  comeBack: "Revenir dans le tournoi",
  youAreIn: "Tu participes !",
  youAreNotIn: "Tu ne participes pas.",
  startsLater: "Un organisateur lancera le tournoi.",
  findInInbox: "Chacune de tes parties sera dans « Mes parties en ligne ».",
  entrants: (count: number) => (count ? counted(count, "inscrit") : "Pas encore d’inscrit"),
  start: "Lancer le tournoi",
  needsMore: (fewest: number) => `Il faut au moins ${fewest} joueurs.`,
  startQuestion: (count: number) => `Commencer à ${count} joueurs ?`,
  startAbout:
    "La première ronde est tirée au sort et commence tout de suite. Les autres se lancent toutes seules.",
  notHere: (names: string) => `Pas là en ce moment : ${names}.`,
  andOthers: (count: number) => counted(count, "autre"),

  playAgainst: (name: string) => `Ma partie contre ${name}`,
  nextMatch: "Partie suivante",
  toNextMatch: "Suivante",
  backToTournament: "Retour au tournoi",
  toTournament: "Au tournoi",
  yourBye: "Tu n’as pas d’adversaire à cette ronde.",
  stillInPlay: (count: number) => (count ? `Encore ${counted(count, "partie")} en cours.` : "Un instant…"),
  youAreOut: "C’est fini pour toi. Tu peux regarder la suite !",
  youWithdrew: "Tu ne fais plus partie de ce tournoi.",
  yourPlace: (rank: number, count: number) => `Tu es numéro ${rank} sur ${count}.`,
  calledOffAbout: "Un organisateur a annulé ce tournoi. Il n’a pas de vainqueur.",
  awaited: (count: number) => `${counted(count, "absent")} à cette ronde`,
  podium: "Podium",
  place: (rank: number) => `Place ${rank}`,

  show: "Afficher",
  tabs: { standings: "Classement", crossTable: "Grille", bracket: "Tableau", rounds: "Parties" },
  tieBreak: "Départage",
  reached: "Parcours",
  stillIn: "En lice",
  winner: "Vainqueur",
  withdrawn: "abandon",
  tieBreaks: {
    directEncounter: "Points contre ceux qui ont autant de points",
    buchholz: "Points de tous les adversaires (Buchholz)",
    sonnebornBerger: "Points des adversaires battus, et la moitié pour un nul (Sonneborn-Berger)",
    wins: "Victoires",
  },
  tieBreaksAbout: "À égalité de points, on regarde, dans l’ordre :",
  tieBreaksShared: "S’il y a encore égalité, la place est partagée.",
  howTiesBreak: "À égalité de points ?",
  crossTableAbout: {
    opponents:
      "Lis une ligne : 1 pour une victoire, ½ pour un nul et 0 pour une défaite, contre le joueur qui a le numéro de la colonne.",
    rounds:
      "Une colonne par ronde : 1 pour une victoire, ½ pour un nul et 0 pour une défaite. En dessous, le numéro de l’adversaire.",
  },
  earlier: "Avant",
  later: "Après",
  columns: (first: number, last: number, count: number) => `Colonnes ${first} à ${last} sur ${count}`,
  outcomes: {
    won: "Gagnée",
    lost: "Perdue",
    drawn: "Match nul",
    void: "Sans résultat",
    bye: "Sans adversaire",
    playing: "En cours",
  },
  against: (outcome: string, name: string) => `${outcome}, contre ${name}`,
  forfeit: "Forfait",
  replay: "Partie rejouée",
  bySeed: "Le plus petit numéro passe",
  toBeDecided: "À venir",
  record: (wins: number, draws: number, losses: number) =>
    `${counted(wins, "victoire")}, ${counted(draws, "nul")}, ${counted(losses, "défaite")}`,

  howItWorks: "Comment ça marche",
  rules: {
    points: "Une victoire vaut 1 point, et un match nul ½.",
    byes: {
      ROUND_ROBIN: "Si le nombre de joueurs est impair, chacun se repose une ronde, sans point.",
      SWISS:
        "Si le nombre de joueurs est impair, l’un se repose et reçoit 1 point : le moins bien classé qui ne s’est pas encore reposé.",
      KNOCKOUT:
        "Si le compte ne tombe pas juste, des joueurs tirés au sort passent directement à la ronde 2.",
    },
    lateEntries: {
      ROUND_ROBIN:
        "Pas de nouvelle inscription après le début. Qui s’est retiré peut revenir pour la ronde suivante.",
      SWISS:
        "Tu peux t’inscrire en retard, pour la ronde suivante, sans point pour celles que tu as manquées.",
      KNOCKOUT: "Personne ne peut s’inscrire, ni revenir, après le début.",
    },
    withdrawals: {
      ROUND_ROBIN: "Qui se retire perd sa partie en cours et les suivantes. Ses points restent.",
      SWISS:
        "Qui se retire perd sa partie en cours, et ne joue pas les rondes suivantes. Ses points restent.",
      KNOCKOUT: "Qui se retire perd sa partie en cours, ou sinon la suivante.",
    },
    noShows:
      "Qui ne vient pas perd quand son temps est écoulé. Après deux parties de suite ainsi, on le retire du tournoi.",
    untimedNoShows:
      "Sans limite de temps, seul un organisateur peut débloquer une ronde qui attend un absent.",
    replays:
      "Après un match nul, on rejoue une fois en changeant de côté. Après un deuxième nul, le plus petit numéro passe : les numéros sont tirés au sort au début.",
    blocks: "Si un joueur a bloqué l’autre, ils ne jouent pas, et celui qui a bloqué perd.",
  },

  menu: "Menu du tournoi",
  downloadCsv: "Télécharger le classement (CSV)",
  withdraw: "Me retirer",
  withdrawQuestion: "Te retirer de ce tournoi ?",
  withdrawPlayer: (name: string) => `Retirer ${name}`,
  withdrawPlayerQuestion: (name: string) => `Retirer ${name} du tournoi ?`,
  canEnterAgain: "Jusqu’au début, cette personne peut se réinscrire.",
  canComeBack: "Cette personne pourra revenir pour une autre ronde, sauf si tu la retires du groupe.",
  endMatch: "Finir la partie",
  forfeitPlayer: "Lui faire perdre cette partie",
  forfeitQuestion: (name: string) => `Faire perdre cette partie à ${name} ?`,
  forfeitAbout:
    "C’est comme si cette personne abandonnait cette partie. Si elle a déjà joué, ce doit être son tour.",
  callOff: "Annuler le tournoi",
  callOffQuestion: "Annuler ce tournoi ?",
  callOffAbout:
    "Les parties en cours s’arrêtent sans résultat, et il n’y a pas de vainqueur. On ne peut pas revenir en arrière.",
  deleteTournament: "Supprimer le tournoi",
  deleteQuestion: "Supprimer ce tournoi ?",
  deleteAbout:
    "Il disparaît pour tout le monde, avec son classement. Chacun garde ses parties. On ne peut pas revenir en arrière.",
};
