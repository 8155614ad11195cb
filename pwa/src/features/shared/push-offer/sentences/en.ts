import type french from "./fr";

export default {
  pushOffer: "Would you like a notification when it is your turn?",
  tellMe: "Yes, tell me",
  noThanks: "No thanks",
} satisfies typeof french;
