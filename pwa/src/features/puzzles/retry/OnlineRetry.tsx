import { callApi } from "../../../api/request";
import { ReadRecord } from "../../../generated/match-operations";
import { ReadMatchToRetry } from "../../../generated/puzzle-operations";
import { playersOf } from "../../../hosts/online/players";
import { type FinishedMatch, RetryScreen } from "./RetryScreen";

/** The server has taken a stranger's text out of the record. `masked` has blots drawn where it stood. */
async function open(matchId: string): Promise<FinishedMatch> {
  const [match, { file }] = await Promise.all([
    callApi(ReadMatchToRetry, { matchId }),
    callApi(ReadRecord, { matchId }),
  ]);
  const others = [...match.players.keys()].filter((seat) => seat !== match.seat);
  return {
    game: match.game,
    options: match.options as FinishedMatch["options"],
    players: playersOf(match),
    record: file,
    masked: match.isTextMasked ? others : [],
  };
}

export default function OnlineRetry({ param }: { param: string }) {
  return <RetryScreen param={param} review="replay" open={open} />;
}
