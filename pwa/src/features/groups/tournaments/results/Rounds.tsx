import { useState } from "preact/hooks";
import { describeRound, nameOfGame } from "../describe";
import type { Pairing } from "../tournament";
import { Pager } from "./Pager";
import { PairingBox } from "./PairingBox";
import type { OpenPairing, ResultsProps } from "./props";
import { tieOf } from "./ties";
import "./rounds.css";

/** One round's matches, the reader's own first. It follows the round in play until they turn a page. */
export function Rounds(props: ResultsProps & { onOpen: OpenPairing }) {
  const { tournament, entrants } = props;
  const [chosen, setChosen] = useState<number>();
  const count = tournament.rounds.length;
  const page = chosen ?? count - 1;
  const round = tournament.rounds[page];
  if (!round) return null;
  const isOwn = ({ seeds }: Pairing) => seeds.some((seed) => entrants.get(seed)?.isMe);
  const pairings = [...round.pairings].sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)));
  return (
    <>
      <Pager
        page={page}
        count={count}
        text={`${describeRound(tournament, round.number)} · ${nameOfGame(round.game)}`}
        onChange={(next) => setChosen(next === count - 1 ? undefined : next)}
      />
      <ul class="round-pairings bare">
        {pairings.map((pairing) => (
          <li>
            <PairingBox {...props} tie={tieOf(pairing)} />
          </li>
        ))}
      </ul>
    </>
  );
}
