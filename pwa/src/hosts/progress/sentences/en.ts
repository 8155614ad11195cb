import type french from "./fr";

export default {
  unstored:
    "The browser could not store your latest progress. Before you close the page, download it in “My saves”.",
  newStamps: (bots) => `New stamp${bots.length > 1 ? "s" : ""}: ${bots.join(", ")}`,
} satisfies typeof french;
