export default {
  aboutText: "Ardoise est un logiciel libre, sous licence MIT. Pas de publicité, pas de pistage.",
  aboutOffline:
    "Les parties sur cet appareil et contre un robot marchent sans réseau dès que l’accueil affiche « Prêt hors ligne ». Il faut pour cela une adresse en HTTPS.",
  aboutInstall:
    "Pour l’installer, choisis « Installer » dans le menu du navigateur. Sur iPhone : Partager, puis « Sur l’écran d’accueil ».",
  software: "Logiciels et police",
};
