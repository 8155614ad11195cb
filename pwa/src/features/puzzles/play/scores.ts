/** By how much a score is better than another: negative if it is worse. */
export const lead = ({ isLowerBetter }: { isLowerBetter: boolean }, score: number, other: number) =>
  isLowerBetter ? other - score : score - other;
