export default {
  youAreAway: (until: string) => `Tu es en vacances jusqu’au ${until}.`,
  isAway: (name: string, until: string) => `${name} est en vacances jusqu’au ${until}.`,
};
