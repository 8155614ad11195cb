import type french from "./fr";

export default {
  youAreAway: (until) => `You are on holiday until ${until}.`,
  isAway: (name, until) => `${name} is on holiday until ${until}.`,
  paused: "The clocks are stopped.",
  pausedUntilReturn: "Clocks are stopped, unless they return early.",
} satisfies typeof french;
