import { useState } from "preact/hooks";
import { usePuzzleResults } from "../../hosts/progress/puzzle-results";
import { navigate } from "../../lib/navigation";
import { Comparison } from "./comparison/Comparison";
import { formatDay } from "./days";
import { describeChallenge, describeFirstTry } from "./describe-result";
import { friendScoreFor } from "./friend-scores";
import type { PuzzleAddress } from "./ids";
import { backToList, nextPath } from "./paths";
import { Grade } from "./play/Grade";
import { PuzzleScreen } from "./play/PuzzleScreen";
import { describeScore } from "./play/scores";
import { say } from "./sentences";
import { ShareButton } from "./ShareButton";
import { sourceForId } from "./source-for-id";

/** A daily, endless or sent puzzle: its result is kept, and can be shared. */
export function PuzzleById({ address }: { address: PuzzleAddress }) {
  const { id, gameInfo, day, grade } = address;
  const [friendScore] = useState(() => friendScoreFor(id));
  const [source] = useState(() => sourceForId(address, friendScore));
  const result = usePuzzleResults()(id);
  const origin = day ? formatDay(day, { day: "numeric", month: "short" }) : grade ? "" : say.sentByFriend;
  const detail =
    friendScore === undefined ? origin : say.friendScore(describeScore(gameInfo.id, friendScore));
  return (
    <PuzzleScreen
      source={source}
      gameInfo={gameInfo}
      back={backToList()}
      subtitle={
        <>
          {grade && <Grade grade={grade} />}
          {grade && detail && " · "}
          {detail}
        </>
      }
      onNext={() => navigate(nextPath(address, grade ?? 2), "replace")}
      renderResultNotes={(position) => (
        <>
          {friendScore !== undefined && <p>{describeChallenge(position, friendScore)}</p>}
          {result && <p class="faint">{describeFirstTry(position, result)}</p>}
        </>
      )}
      renderResultActions={({ puzzle }) =>
        result && (
          <>
            <ShareButton puzzle={puzzle} result={result} />
            <Comparison puzzle={puzzle} />
          </>
        )
      }
    />
  );
}
