export default {
  intro: "Pour jouer sans réseau, un jeu de mots a besoin du dictionnaire de sa langue.",
  names: { fr: "Français", en: "Anglais" },
  aboutMeanings: "Touche un mot joué pour lire sa définition. Sans réseau, il faut les avoir téléchargées.",
  meanings: { fr: "Définitions en français", en: "Définitions en anglais" },
  size: (megabytes: string) => `Occupe ${megabytes} Mo`,
  ready: "Prêt hors ligne",
  appNotReady: "Téléchargé, mais le reste de l’appli n’est pas prêt hors ligne.",
  missing: "Pas encore sur cet appareil",
  downloading: "Téléchargement…",
  download: "Télécharger",
  failures: {
    network: "Le téléchargement a échoué. Vérifie ta connexion, puis réessaie.",
    storage: "Le navigateur n’a pas pu le garder. Libère de la place, puis réessaie.",
  },
  updateFirst: "Une nouvelle version est prête. Mets l’appli à jour, puis télécharge.",
  update: "Mettre à jour",
  needsHttps: "Un navigateur ne garde un dictionnaire que si Ardoise est ouvert en HTTPS.",
  updates: "Chaque nouvelle version de l’appli apporte les dictionnaires que l’appareil a déjà.",
  hostWords:
    "En ligne, le responsable du serveur peut ajouter ou retirer des mots. Cela ne change ni les parties sur cet appareil, ni les énigmes.",
};
