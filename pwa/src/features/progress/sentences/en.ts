import type french from "./fr";

const plural = (count: number) => (count === 1 ? "" : "s");
const GRADES = ["easy", "medium", "hard"];

export default {
  idea: "An idea, if you like",
  suggest: {
    puzzles: "Today’s puzzles",
    match: (game, bot) => `${game}, against ${bot}`,
    endless: "One more puzzle",
  },
  days: "Days played",
  previousMonth: "Previous month",
  nextMonth: "Next month",
  match: "match",
  puzzle: "puzzle",
  daysPlayed: (count) => `${count} day${plural(count)} played in all.`,
  aboutDays: "Tap a day to open its puzzles: they wait for you.",
  stampsAndBests: "Stamps and bests",
  aboutStamps:
    "Win against a bot to get its stamp: with no other person at the table, and no head start. Hints and undoing are allowed.",
  beaten: (bots) => `You have beaten: ${bots.join(", ")}`,
  noStamp: "No stamp yet",
  bestScore: (score) => `Best in a match: ${score}`,
  dailiesSolved: (count) => `${count} daily puzzle${plural(count)} solved`,
  hardestSolved: (grade) => `Hardest puzzle solved: ${GRADES[grade - 1] ?? ""}`,
  bestPuzzleScore: (score) => `Best in a puzzle: ${score}`,
  aboutBests:
    "A best comes from a match played to its end, with the usual options and no head start, or from a first try at a puzzle. A match between people on this device gives none.",
  keptHere: "Your progress stays on this device. You can download it with your saves.",
  keptOnline:
    "Your progress is on this device and, when there is a network, on all those of your profile. You can also download it with your saves.",
  former: {
    about: (stamps) =>
      `An earlier profile has left its progress on this device (${stamps} stamp${plural(stamps)}).`,
    add: {
      label: "It is mine",
      question: "Add this progress to yours?",
      about: "They cannot be separated afterwards.",
    },
    wipe: {
      label: "Wipe",
      question: "Wipe this progress from this device?",
      about: "Whatever the server has not kept for that profile will be lost.",
    },
  },
} satisfies typeof french;
