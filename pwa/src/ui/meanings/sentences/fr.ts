export default {
  title: "Que veut dire ce mot ?",
  titleOfSeveral: "Que veulent dire ces mots ?",
  searching: "Je cherche…",
  firstName: "Un prénom.",
  none: "Ardoise n’a pas de définition pour ce mot.",
  unreachable: "Il faut du réseau pour lire cette définition.",
  howToKeep: "Pour les avoir sans réseau, télécharge les définitions dans « Dictionnaires », sur l’accueil.",
  retry: "Réessayer",
  shortenedFrom: "Abrégé de :",
};
