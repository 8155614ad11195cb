import { useMemo, useState } from "preact/hooks";
import { describeRound } from "../describe";
import { say } from "../sentences";
import { bracketOf, type Tie } from "./ties";
import { Pager } from "./Pager";
import { PairingBox } from "./PairingBox";
import type { OpenPairing, ResultsProps } from "./props";
import "./bracket.css";

interface BracketColumnsProps extends ResultsProps {
  /** Each has half as many ties as the one before. */
  columns: Tie[][];
  /** The number of the round in the first column. */
  firstRound: number;
  onOpen?: OpenPairing;
}

/** Some rounds of a knockout, side by side, with a line from each tie to the next. */
export function BracketColumns({ columns, firstRound, ...props }: BracketColumnsProps) {
  return (
    <div class="bracket">
      {columns.map((ties, index) => {
        const title = describeRound(props.tournament, firstRound + index);
        return (
          <div>
            <p class="faint">{title}</p>
            <ol class="bare" aria-label={title}>
              {ties.map((tie) => (
                <li>
                  <PairingBox {...props} tie={tie} />
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}

/** Two rounds at a time. It follows the round in play until the reader turns a page. */
export function Bracket(props: ResultsProps & { onOpen: OpenPairing }) {
  const { tournament } = props;
  const bracket = useMemo(() => bracketOf(tournament), [tournament]);
  const [chosen, setChosen] = useState<number>();
  const count = bracket.length - 1;
  const page = chosen ?? Math.max(0, Math.min(tournament.rounds.length, count) - 1);
  return (
    <>
      {count > 1 && (
        <Pager page={page} count={count} text={describeRound(tournament, page + 1)} onChange={setChosen} />
      )}
      <BracketColumns {...props} columns={bracket.slice(page, page + 2)} firstRound={page + 1} />
      <p class="faint">{say.rules.replays}</p>
    </>
  );
}
