export default {
  coreFailed: "Le jeu n’a pas pu démarrer sur cet appareil. Vérifie ta connexion, puis réessaie.",
  downloadFailed: "Le jeu n’a pas pu être téléchargé. Vérifie ta connexion, puis réessaie.",
  noDictionary:
    "Le dictionnaire de cette langue n’est pas encore sur cet appareil. Connecte-toi une fois pour l’avoir.",
  noSuchSave: "Cette partie n’est pas sur cet appareil.",
  unreadable: "Le navigateur ne laisse pas lire cette partie pour l’instant.",
  laterVersion: "Cette partie vient d’une version plus récente d’Ardoise. Mets Ardoise à jour.",
  notFinished: "Cette partie n’est pas finie : on pourra la revoir après.",
  movedOn: "La partie a avancé entre-temps. Regarde, puis rejoue.",
  file: {
    foreign:
      "Ce fichier n’est pas une partie d’Ardoise. Choisis-en un dont le nom commence par « ardoise- ».",
    cutShort: "Ce fichier de partie est coupé ou abîmé. Demande qu’on te le renvoie.",
    tooLarge: "Ce fichier est bien trop gros pour être une partie d’Ardoise.",
    badMove: (number: number) =>
      `Ce fichier a été modifié : le coup ${number} ne suit pas les règles ou les dés.`,
    altered: "Ce fichier a été modifié : la partie ne peut plus être rejouée. Demande qu’on te le renvoie.",
  },
  savesFile: {
    unreadable:
      "Le navigateur ne laisse pas lire tes parties pour l’instant : le fichier n’a que tes progrès.",
    cutShort: "Ce fichier de sauvegardes est coupé ou abîmé : rien n’a été ajouté. Télécharge-le de nouveau.",
    altered: (field: string) =>
      `Ce fichier de sauvegardes a été modifié à « ${field} » : rien n’a été ajouté. Télécharge-le de nouveau.`,
    laterVersion: "Ce fichier vient d’une version plus récente d’Ardoise. Mets Ardoise à jour.",
    tooLarge:
      "Ce fichier de sauvegardes dépasse 9 Mo. Efface des parties en cours, puis télécharge-le de nouveau.",
  },
  storage: {
    full: "Mémoire pleine : cette partie sera perdue si tu fermes la page.",
    blocked: "Ce navigateur bloque la sauvegarde : cette partie sera perdue si tu fermes la page.",
  },
};
