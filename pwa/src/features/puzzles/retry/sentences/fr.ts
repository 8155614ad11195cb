export default {
  backToReview: "Revoir la partie",
};
