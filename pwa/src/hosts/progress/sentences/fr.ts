export default {
  unstored:
    "Le navigateur n’a pas pu enregistrer tes derniers progrès. Avant de fermer la page, télécharge-les dans « Mes sauvegardes ».",
  newStamps: (bots: string[]) =>
    `${bots.length > 1 ? "Nouveaux tampons" : "Nouveau tampon"} : ${bots.join(", ")}`,
};
