import { useEffect, useMemo } from "preact/hooks";
import { player } from "../../api/player";
import { markAsOnlineMatch } from "../../api/player-data";
import { watchKeyInAddress } from "../../hosts/online/links";
import { OnlineHost } from "../../hosts/online/OnlineHost";
import { seeks } from "../../hosts/online/seeks/tracker";
import { useObservable } from "../../lib/observable";
import { Match } from "../../table/Match";
import { AliasNote } from "../account/AliasNote";
import { RecoveryPhraseNote } from "../account/RecoveryPhraseOffer";
import { groupOfVisitedMatch } from "../groups/following/visited-matches";
import { useGroupSlots } from "../groups/use-group-slots";
import { HeldClockNote } from "../pairing/HeldClockNote";
import { SeekRoom } from "../pairing/SeekRoom";
import { SignInToPlay } from "./SignInToPlay";

function HostedMatch({ id }: { id: string }) {
  useEffect(() => markAsOnlineMatch(id), [id]);
  const host = useMemo(() => {
    const watchKey = watchKeyInAddress();
    return new OnlineHost(id, watchKey, watchKey && groupOfVisitedMatch(id));
  }, [id]);
  const state = useObservable(host.state);
  const groupSlots = useGroupSlots(id, typeof state === "string" ? null : state?.online);
  return (
    <Match
      id={id}
      host={host}
      slots={{
        SlowMatchNote: RecoveryPhraseNote,
        StrangersNote: AliasNote,
        Notes: HeldClockNote,
        ...groupSlots,
      }}
    />
  );
}

export default function OnlineMatch({ param: id }: { param: string }) {
  const storedPlayer = useObservable(player);
  const seek = useObservable(seeks).find(({ match }) => match.id === id && !match.startedAt);
  if (seek) return <SeekRoom seek={seek} />;
  return storedPlayer || watchKeyInAddress() ? (
    <HostedMatch key={storedPlayer?.token} id={id} />
  ) : (
    <SignInToPlay />
  );
}
