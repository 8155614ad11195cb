import type french from "./fr";

export default {
  title: "Puzzles",
  grades: ["Easy", "Medium", "Hard"],
  loading: "Getting the puzzle ready…",
  noSuchPuzzle: "There is no such puzzle. Check that the link is whole.",
  noDictionary: (language) =>
    `This puzzle needs the ${language === "fr" ? "French" : "English"} dictionary, which is not on this device yet. Go online once to get it.`,
  movedOn: "This puzzle has moved on in another tab. Have a look, then play again.",
  settingPar: "Working out the score to reach. You can start thinking…",

  againstTheClock: "Against the clock",
  aboutClock: (seconds) => `You have ${seconds} seconds. Once the clock starts, it does not stop.`,
  start: "Start!",
  secondsLeft: (seconds) => `${seconds} second${seconds === 1 ? "" : "s"} left`,

  howToPlay: "How to play",
  aboutProved: "The best possible score is proved. Any answer that is as good is accepted.",
  aboutMaster: "Master Quill played this puzzle with the same draws. Compare your scores.",
  aboutTries: "A move that breaks the rules costs nothing. You can try again as often as you like.",
  rulesOf: (game) => `Rules: ${game}`,
  startAgain: "Start again",
  showSolution: "Show the solution",
  giveUpQuestion: "Give up this first try?",
  aboutGivingUp: "It will count as given up. You can still solve the puzzle afterwards.",

  solved: "Solved!",
  perfect: "Perfect!",
  beatMaster: "Better than the master!",
  equalledMaster: "Level with the master!",
  notSolved: "Not this time",
  score: (score) => `Score: ${score}`,
  target: (score) => `Target: ${score}`,
  best: (score) => `Best possible: ${score}`,
  master: (score) => `Master: ${score}`,
  tryAgain: "Try again",
  next: "Next",
  nextPuzzle: "Next puzzle",

  solutionStep: (step, count) => (step ? `Solution: move ${step} of ${count}` : "Solution"),
  previousMove: "Previous move",
  nextMove: "Next move",
  lastMove: "Last move",
  myTurn: "My turn!",
} satisfies typeof french;
