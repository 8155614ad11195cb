import type french from "./fr";

export default {
  title: "Helping hand",
  who: "Who for?",
  nobody: "Nobody",
  me: "Me",
  you: "you",
  guest: "My guest",
  guestNumber: (number) => `Guest ${number}`,
  guestsInOrder: "Guests are numbered in the order in which they join.",
  nextToJoin: (seat) => `seat ${seat}, which is still free`,
  headStart: "Head start",
  noHeadStart: "None",
  gameHasNone: "This game has no head start to give.",
  hints: { label: "Hints for this player only", note: "The others get none." },
  unrated: "A match with a helping hand is not rated.",
} satisfies typeof french;
