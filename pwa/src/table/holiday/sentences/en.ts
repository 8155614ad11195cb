import type french from "./fr";

export default {
  youAreAway: (until) => `You are on holiday until ${until}.`,
  isAway: (name, until) => `${name} is on holiday until ${until}.`,
} satisfies typeof french;
