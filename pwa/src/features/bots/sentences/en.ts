import type french from "./fr";

export default {
  title: "Other people’s bots",
  directory: "Challenge",
  ladder: "Ladder",
  bot: "Bot",

  directoryHow: "Other people run these bots. Tap a game to challenge one.",
  none: "No bot is listed here yet.",
  noneForGame: "No listed bot plays this game.",
  online: "Online",
  offline: "Offline",
  challengeAt: (name) => `Challenge ${name}`,

  against: (name) => `Against the bot ${name}`,
  isOffline: "It is offline: it will answer only when it comes back, if it does.",
  whatHappens:
    "A person could be behind a bot, so it is a stranger. With no answer, your challenge lapses after 14 days. The match is unrated, and it may take its time: if it stops playing, you can resign.",
  challenge: "Challenge it",
  otherSettings: "Other settings",

  rating: "Points",
  matchCount: "Matches",
  mark: "fixed",
  emptyLadder: "No other bot has a place in this game yet.",
  ladderHow:
    "Our three bots are fixed marks: their points never move. The others find their place by playing them, then each other. Your matches change nothing here, and these points cannot be compared with yours.",
} satisfies typeof french;
