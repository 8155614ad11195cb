import type french from "./fr";

export default {
  title: (game) => `${game}: review of the match`,
  beginning: "Start of the match",
  noSecrets: "Go move by move: nothing is hidden any more.",
  slider: "Moment of the match",
  step: (step, steps) => `Step ${step} of ${steps}`,
  first: "Start",
  previous: "Previous move",
  next: "Next move",
  last: "End",
  side: (name) => `See it from ${name}’s side`,
  turningPoints: "Turning points",
  searching: "Master Quill is studying the match…",
  noTurningPoints: "Master Quill found no big mistake. Well played!",
  here: (description) => `Here ${description}.`,
  better: "Better: ",
  seeBetter: "See the better move.",
  tryAgain: "Try it again",
  severities: { slip: "Small slip", mistake: "Mistake", blunder: "Big mistake" },
} satisfies typeof french;
