import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/lettres-sup";
import { Button } from "../../ui/Button";
import { SeatMark } from "../../ui/SeatMark";
import type { BallotOnWord } from "./ballots";
import { Category } from "./Category";
import { say } from "./sentences";
import { Handwritten, rowsOf } from "./SideBySide";
import { TappableAnswer } from "./TappableAnswer";
import type { Voting } from "./use-voting";

type Verdict = keyof typeof say.verdicts;

function verdictOn(
  { answer, author, isOpen }: BallotOnWord,
  seat: number | null,
  hasVoted: boolean,
): Verdict {
  if (answer.mark === "accepted") return "accepted";
  if (!isOpen) return "refused";
  if (author === seat) return "yours";
  return hasVoted ? "voted" : "open";
}

/** The mark of each seat that accepts the word, then a blank for each vote that it lacks. */
function Votes({ voters, needed }: { voters: readonly number[]; needed: number }) {
  return (
    <span class="school-votes" role="img" aria-label={say.votes(Math.min(voters.length, needed), needed)}>
      {Array.from({ length: needed }, (_, index) => {
        const voter = voters[index];
        return voter === undefined ? <i /> : <SeatMark key={voter} seat={voter} />;
      })}
    </span>
  );
}

interface JuryProps extends BoardProps<View> {
  ballots: readonly BallotOnWord[];
  voting: Voting;
}

/** The refused words, one tap each. A word keeps its place once it is decided, so nothing moves under a finger. */
export function Jury({ view, sight, seat, names, ballots, voting }: JuryProps) {
  const rows = rowsOf(view);
  const ownLast = [...ballots].sort(
    (one, other) => Number(one.author === seat) - Number(other.author === seat),
  );
  return (
    <ul class="school-jury bare">
      {ownLast.map((ballot) => {
        const { author, place, answer, acceptedBy, needed, move } = ballot;
        const name = names[author] ?? "";
        const category = rows.find((row) => row.place === place)?.category ?? "";
        const isOnItsWay = voting.isOnItsWay(move) && seat !== null && !acceptedBy.includes(seat);
        const voters = isOnItsWay ? [...acceptedBy, seat] : acceptedBy;
        const verdict = verdictOn(ballot, seat, voters.includes(seat ?? -1));
        return (
          <li key={move} class={`seat-${author} is-${verdict}`}>
            <div>
              <p class="school-word">
                <TappableAnswer answer={answer} category={category} language={view.language}>
                  <Handwritten text={answer.text} />
                </TappableAnswer>
              </p>
              <p class="school-ballot-about">
                <Category name={category} />
                <span class="school-author">
                  <SeatMark seat={author} />
                  <bdi translate={false}>{name}</bdi>
                </span>
              </p>
            </div>
            <div class="school-ballot">
              {sight.legalMoves.includes(move) && !isOnItsWay ? (
                <Button label={say.acceptWordOf(answer.text, name)} onClick={() => voting.send(move)}>
                  {say.accept}
                </Button>
              ) : (
                <b key={verdict}>{say.verdicts[verdict]}</b>
              )}
              <Votes voters={voters} needed={needed} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
