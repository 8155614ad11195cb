export default {
  title: "Que veut dire ce mot ?",
  titleOfSeveral: "Que veulent dire ces mots ?",
  searching: "Je cherche…",
  firstName: "Un prénom.",
  none: "Ardoise n’a pas de définition pour ce mot.",
  unreachable: "Il faut du réseau pour lire cette définition.",
  howToKeep: "Pour les avoir sans réseau, télécharge les définitions dans « Dictionnaires », sur l’accueil.",
  wordsPlayed: "Mots joués",
  tapOne: "Touche un mot pour savoir ce qu’il veut dire.",
  noWordYet: "Aucun mot n’a encore été joué.",
  retry: "Réessayer",
  shortenedFrom: "Abrégé de :",
};
