import { headStartIn } from "../../../contracts/helping-hand";
import type { InvitationSummary } from "../../../generated/player-operations";
import { playersOf } from "../../../hosts/online/players";
import { describeHelpingHand } from "../../../table/helping-hand/describe";
import { displayNames } from "../../../ui/display-names";
import { say } from "./sentences";

export const hasHelpingHand = ({ options, hintsSeat }: InvitationSummary) =>
  headStartIn(options) !== null || typeof hintsSeat === "number";

/** Tells whoever is about to take a seat who has the head start or the hints. */
export function InvitationHelpingHand({ invitation }: { invitation: InvitationSummary }) {
  if (!hasHelpingHand(invitation)) return null;
  const { game, options, hintsSeat = null, seatOffered } = invitation;
  const players = playersOf(invitation);
  const names = displayNames(players);

  function nameAt(seat: number): string {
    if (seat === seatOffered) return say.you;
    const player = players[seat];
    return player?.isOpen && !player.name ? say.nextToJoin(seat + 1) : (names[seat] ?? "");
  }

  const helpingHand = { headStart: headStartIn(options), hintsSeat };
  return <p class="side-note">{describeHelpingHand(game, helpingHand, nameAt)}</p>;
}
