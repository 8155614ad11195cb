import type french from "./fr";

export default {
  backToReview: "Review the match",
} satisfies typeof french;
