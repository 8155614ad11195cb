import type * as french from "./fr";

export const cover = {
  blurb: "Two letters at a time, make the words grow.",
  across: "WORD",
  above: "J",
  below: "Y",
} satisfies typeof french.cover;

export default {
  options: {
    size: { label: "Grid size" },
    decentWords: { label: "Refuse rude words" },
    conjugatedVerbs: { label: "Conjugated verbs count" },
    appeals: { label: "The others may accept a refused word" },
  },
  reasons: { BOTH_PASSED: "Both players passed.", ALL_PASSED: "Everyone passed." },
  example: "D4=A E4=S",
  grid: "Grid",
  first: "Write a two-letter word",
  add: "Add two letters",
  how: "Tap a cell, then a letter.",
  wrote: (name, words, points) => `${name}: ${words}, ${points} points`,
  passed: (name, passesLeft) =>
    `${name} passed. ${passesLeft === 1 ? "One more pass ends" : `${passesLeft} more passes end`} the match.`,
  passedLast: (name) => `${name} passed too.`,
  aim: "Tap a cell",
  pickLetter: "Pick a letter",
  oneMore: "One more letter",
  startsAt: (word, cell, isAcross) => `${word} runs ${isAcross ? "across" : "down"} from ${cell}.`,
  drafted: "draft",
  pass: "Pass",
  passQuestion: "Pass your turn?",
  endQuestion: "Pass and end the match?",
  cancel: "Cancel",
  send: "Play",
  checking: "Checking…",
  moves: {
    letterIn: (letter, cell) => `${letter} in ${cell}`,
    wrote: (letters) => `wrote ${letters.join(" and ")}`,
    asked: (letters) => `asked to write ${letters.join(" and ")}`,
    passed: "passed",
  },
} satisfies typeof french.default;
