import type french from "./fr";

export default {
  title: "What does it mean?",
  titleOfSeveral: "What do they mean?",
  searching: "Looking it up…",
  firstName: "A first name.",
  none: "Ardoise has no meaning for this word.",
  unreachable: "This meaning needs a network.",
  howToKeep: "To have them with no network, download the meanings under “Dictionaries”, on the home page.",
  wordsPlayed: "Words played",
  tapOne: "Tap a word to see what it means.",
  noWordYet: "No word has been played yet.",
  retry: "Try again",
  shortenedFrom: "Shortened from:",
} satisfies typeof french;
