import type { Durations } from "../durations";

export default {
  title: "Vie privée",
  summary:
    "Ni publicité, ni pistage. Ardoise ne demande ni adresse e-mail, ni âge, ni photo, ni position. En ligne, un prénom ou un surnom suffit.",
  summaryWithoutServer:
    "Pas de publicité, pas de pistage, pas de profil. Ici, les parties et les prénoms ne sont envoyés à personne.",
  deviceTitle: "Sur cet appareil",
  device:
    "Parties jouées ici, prénoms saisis, progrès, leçons et réglages y restent, jusqu’à leur effacement dans « Mes sauvegardes » ou avec les données du site.",
  deviceOnline: ({ cookie }: Durations) =>
    `Une partie n’est envoyée que si on la partage ou la continue en ligne. Le nom d’un formulaire en ligne est envoyé pour vérification, et gardé seulement si on valide. Après une partie en ligne, l’appareil garde aussi une copie des parties et la clé du profil, doublée dans un cookie pendant ${cookie} après la dernière visite.`,
  staticHost:
    "Comme tout site, celui qui fournit cette appli voit l’adresse IP de l’appareil quand elle se télécharge ou se met à jour.",
  serverTitle: "Sur le serveur, si on joue en ligne",
  stored: (kept: Durations) => ({
    profile: {
      term: "Le profil",
      text: `Nom, appareils et leur dernière visite, réglages, vacances, heures calmes et leur fuseau, classements, résultats, adversaires, blocages : jusqu’à sa suppression. Un profil vide peut être effacé après ${kept.idleProfile} sans visite.`,
    },
    matches: {
      term: "Les parties",
      text: `Coups, heures et mots tels quels : archivés sans limite de durée. Partie annulée : ${kept.unplayedMatch}. Présence : quelques minutes. Mots acceptés malgré le dictionnaire : comptés anonymement.`,
    },
    progress: {
      term: "Les progrès",
      text: "Tampons, records, jours joués, résultats d’énigmes : privés, jusqu’à la suppression du profil.",
    },
    groups: {
      term: "Les groupes",
      text: `Nom, membres, exclusions, présence, votes, scores, tournois : jusqu’à ${kept.idleGroup} sans activité.`,
    },
    puzzles: {
      term: "Les énigmes du jour",
      text: `Le serveur vérifie le premier essai. Seul son résultat est gardé, jusqu’à ${kept.puzzleResult} après l’énigme. Les groupes du joueur le voient ; les autres, seulement des totaux anonymes.`,
    },
    reports: {
      term: "Les signalements",
      text: `Qui a signalé qui, pourquoi, le nom et les coups en cause : ${kept.report}, même si le profil signalé est supprimé. Un journal garde les dernières décisions, comme les bannissements.`,
    },
    abuse: {
      term: "Contre les abus",
      text: `Défis refusés, abandons, mots acceptés : ${kept.refusedChallenge} au plus. L’adresse IP : ${kept.address} au plus, ou le temps d’une connexion. Les journaux d’Ardoise l’omettent.`,
    },
  }),
  audienceTitle: "Qui voit quoi",
  audience: {
    strangers: {
      term: "Un inconnu",
      text: "Classement, coups, présence à votre partie en direct, fin des vacances, six réactions fixes, et les seuls noms et mots que nos listes permettent. Aucune messagerie.",
    },
    friends: {
      term: "Quelqu’un avec qui on a échangé un code",
      text: "Le nom et les mots, tels quels. Un groupe voit aussi présence et scores. Qui reçoit le lien d’une partie peut la regarder.",
    },
    host: {
      term: "Le responsable du serveur",
      text: "Tout ce que le serveur garde, et lui seul voit les signalements. Ses disques, sauvegardes et les journaux de son hébergeur peuvent le garder, même après une suppression.",
    },
    pushService: {
      term: "Le service de notifications",
      text: "Si on les active, elles passent par Google, Apple, Mozilla ou Microsoft, selon le navigateur. Il sait quand, sans pouvoir les lire.",
    },
  },
  choicesTitle: "Télécharger ou supprimer",
  choices:
    "Dans « En ligne », puis « Moi », on peut tout télécharger, ou supprimer le profil. Les adversaires gardent leurs parties, sans le nom.",
  hostTitle: "Ce serveur",
};
