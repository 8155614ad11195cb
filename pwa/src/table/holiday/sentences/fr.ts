export default {
  youAreAway: (until: string) => `Tu es en vacances jusqu’au ${until}.`,
  isAway: (name: string, until: string) => `${name} est en vacances jusqu’au ${until}.`,
  paused: "Les pendules sont arrêtées.",
  pausedUntilReturn: "Pendules arrêtées, sauf retour plus tôt.",
};
