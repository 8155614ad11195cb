import type french from "./fr";

export default {
  lobbyHow:
    "Here you play with people you do not know. There is no chat: you see only their moves, six fixed reactions, and names and words from our lists.",
  emptyLobby: "Be the first: tap a pace above, and play a bot while you wait.",
  offerMatch: "Offer a match",
  whoWaits: "Who is waiting",
  countWaiting: (count) => `${count} waiting`,
  otherBots: "Bots by other people",
  yourSearch: "See my search",
  yourOwn: "See my invitation",
} satisfies typeof french;
