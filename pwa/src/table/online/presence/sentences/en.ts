import type french from "./fr";

export default {
  connected: "connected",
  disconnected: "not connected",
  isAway: (names, count) => `${names} ${count > 1 ? "are" : "is"} not connected.`,
  mayWinSoon: "You can claim the win in",
  mayReplaceSoon: "You can go on without them in",
  isLongGone: (names, count) =>
    `${names} ${count > 1 ? "have" : "has"} not come back. You can also keep waiting.`,
  claimWin: "Claim the win",
  goOnWithout: "Go on without them",
} satisfies typeof french;
