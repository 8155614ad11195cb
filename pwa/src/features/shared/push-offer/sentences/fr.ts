export default {
  pushOffer: "Veux-tu une notification quand c’est à toi de jouer ?",
  tellMe: "Oui, préviens-moi",
  noThanks: "Non merci",
};
