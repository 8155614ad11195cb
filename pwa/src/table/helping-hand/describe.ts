import type { HelpingHand } from "../../contracts/helping-hand";
import { describeHeadStart } from "../../ui/head-starts";
import { say } from "./sentences";

/** Who has the head start and who has the hints, in a sentence each. Empty if nobody does. */
export function describeHelpingHand(
  gameId: string,
  { headStart, hintsSeat }: HelpingHand,
  nameAt: (seat: number) => string,
): string {
  const sentences = [];
  if (headStart) {
    const gives = describeHeadStart(gameId, headStart.size);
    sentences.push(say.headStartFor(nameAt(headStart.seat), gives.charAt(0).toLowerCase() + gives.slice(1)));
  }
  if (hintsSeat !== null) sentences.push(say.hintsFor(nameAt(hintsSeat)));
  return sentences.join(" ");
}
