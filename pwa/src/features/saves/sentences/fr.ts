export default {
  importSave: "Ouvrir un fichier",
  importing: "On lit le fichier…",
  exportSave: (game: string) => `Télécharger la partie : ${game}`,
  exportEverything: "Tout télécharger",
  aboutExport: "Un seul fichier avec tes progrès et ces parties, à garder ou à ouvrir sur un autre appareil.",
  imported: (count: number) =>
    count > 0
      ? `Les progrès du fichier et ${count} partie${count > 1 ? "s" : ""} sont sur cet appareil.`
      : "Les progrès du fichier sont sur cet appareil.",
  notImported: (count: number) =>
    count > 1 ? `${count} parties n’ont pas pu être lues.` : "Une partie n’a pas pu être lue.",
  noSaves: "Les parties jouées sur cet appareil viendront ici.",
  unfinished: { title: "En cours", note: "Le fichier d’une partie en cours contient ses secrets." },
  finished: {
    title: "Terminées",
    note: "Touche une partie pour la revoir. Les 20 dernières sont gardées.",
  },
};
