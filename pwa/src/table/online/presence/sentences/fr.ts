export default {
  connected: "en ligne",
  disconnected: "hors ligne",
  isAway: (names: string, count: number) => `${names} ${count > 1 ? "sont" : "est"} hors ligne.`,
  mayWinSoon: "Tu pourras réclamer la victoire dans",
  mayReplaceSoon: "Tu pourras continuer sans attendre dans",
  isLongGone: (names: string, count: number) =>
    `${names} ${count > 1 ? "ne reviennent" : "ne revient"} pas. Tu peux aussi attendre encore.`,
  claimWin: "Réclamer la victoire",
  goOnWithout: "Continuer sans attendre",
};
