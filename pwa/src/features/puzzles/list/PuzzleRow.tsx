import { usePuzzleResults } from "../../../hosts/progress/puzzle-results";
import { CoverArt } from "../../../ui/CoverArt";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { formatDay } from "../days";
import { describeOutcome } from "../describe-result";
import { kindName, type PuzzleAddress } from "../ids";
import { puzzlePath } from "../paths";
import { Grade } from "../play/Grade";
import { isUnderWay, storedAttempt } from "../play/stored-attempts";
import { say } from "../sentences";

/** A link to a puzzle, with its grade and what the player has done with it. */
export function PuzzleRow({ address, showsDay }: { address: PuzzleAddress; showsDay?: boolean }) {
  const { id, gameInfo, grade, day } = address;
  const result = usePuzzleResults()(id);
  const attempt = storedAttempt(id);
  const isBegun = attempt !== null && isUnderWay(attempt);
  const done = isBegun && !result?.isSolved ? say.underWay : result && describeOutcome(result);
  return (
    <li>
      <Link to={puzzlePath(id)} class="slate puzzle-row">
        <CoverArt gameInfo={gameInfo} />
        <div>
          <h3>{kindName(gameInfo)}</h3>
          <p class="faint">
            {grade ? <Grade grade={grade} /> : say.sentByFriend}
            {showsDay && day && ` · ${formatDay(day)}`}
          </p>
          {done && <p class={result?.isSolved ? "puzzle-solved" : ""}>{done}</p>}
        </div>
        <Icon name={result?.isSolved ? "check" : "next"} />
      </Link>
    </li>
  );
}
