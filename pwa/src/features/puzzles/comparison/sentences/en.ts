import type french from "./fr";

export default {
  title: "First tries",
  summary: (solved, count) => `Everyone: ${solved} of ${count} solved it`,
  everyone: "Everyone",
  solved: (score) => `Solved: ${score}`,
  failed: (score) => (score === null ? "Missed" : `Missed: ${score}`),
  givenUp: "Given up",
  you: "you",
  nobodyYet: "Nobody has played it yet.",
  honour: "Only the first try counts. These results rest on honour: anyone can see the solution first.",
} satisfies typeof french;
