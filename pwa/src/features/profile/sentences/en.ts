import type french from "./fr";

export default {
  title: "My profile",
  onlyYou: "Other players cannot see this page.",
  counting: "Counting your matches…",
  noMatch: "Finish a match online, and it will count here.",
  ratings: "My ratings over time",
  noRating: "Play a rated match, and your chart will start here.",
  ratedGame: "Game of the chart",
  now: "Now",
  best: "My best",
  chartOf: (game, first, since, last, best) =>
    `Chart of your rating, ${game}. It started at ${first} on ${since}. Now: ${last}. Best: ${best}.`,
  asTable: "See the numbers",
  when: "When",
  points: "Points",
  results: "My results",
  against: "Against whom?",
  opponents: { againstPeople: "People", againstBots: "Bots" },
  noResult: {
    againstPeople: "No match against a person yet.",
    againstBots: "No online match against a bot yet.",
  },
  won: "Won",
  drawn: "Drawn",
  lost: "Lost",
  total: "In all",
  whatCounts:
    "A match counts if it has several players, was online from its start, and everyone made a move. Only first place is a win.",
} satisfies typeof french;
