import { player } from "../../api/player";
import { watchKeyInAddress } from "../../hosts/online/links";
import { onlineReviewSource } from "../../hosts/online/review";
import { useObservable } from "../../lib/observable";
import { Review } from "../../table/review/Review";
import { groupOfVisitedMatch } from "../groups/following/visited-matches";
import { SignInToPlay } from "./SignInToPlay";

async function open(id: string) {
  const source = await onlineReviewSource(id, watchKeyInAddress());
  const groupId = groupOfVisitedMatch(id);
  return groupId ? (await import("../groups/at-table/review")).inGroup(source, groupId, id) : source;
}

export default function OnlineReview({ param: id }: { param: string }) {
  return useObservable(player) || watchKeyInAddress() ? <Review id={id} open={open} /> : <SignInToPlay />;
}
