import type french from "./fr";

export default {
  mayBeOutdated: "No connection: this list may be out of date.",
  playNext: "Play the most urgent",
  challenges: "You are challenged!",
  ended: "Finished",
  theirTurn: "Waiting",
  emptyInbox: "No match in play. Shall we start one?",
  newMatch: "New match",
  needsNetwork: "You need the network to play this move.",
  offers: { DRAW: "You are offered a draw.", TAKEBACK: "You are asked for a takeback." },
  accept: "Accept",
  decline: "Decline",
} satisfies typeof french;
