import type french from "./fr";

export default {
  headStartFor: (name, gives) => `Head start for ${name}: ${gives}.`,
  hintsFor: (name) => `Hints only for ${name}.`,
  isHelped: "has a helping hand",
} satisfies typeof french;
