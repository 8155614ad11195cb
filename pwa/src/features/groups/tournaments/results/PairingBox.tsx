import { markOf } from "../describe";
import { say } from "../sentences";
import { outcomeFor, type Pairing } from "../tournament";
import type { Tie } from "./ties";
import type { OpenPairing, ResultsProps } from "./props";
import "./pairing-box.css";

interface PairingBoxProps extends ResultsProps {
  tie: Tie;
  /** Without it, the box is not a button. */
  onOpen?: OpenPairing;
}

/** What the marks alone do not say. */
function noteOn({ pairings, winner }: Tie): string | null {
  const last = pairings.at(-1);
  if (!last) return null;
  if (last.result === "BYE") return say.outcomes.bye;
  if (!last.result) return last.isReplay ? `${say.replay} · ${say.outcomes.playing}` : say.outcomes.playing;
  if (winner !== null && (last.result === "DRAWN" || last.result === "VOID")) return say.bySeed;
  if (!last.matchId) return say.forfeit;
  if (last.result === "VOID") return say.outcomes.void;
  return last.isReplay ? say.replay : null;
}

/** Two players, one above the other, with their results. */
export function PairingBox({ tournament: { format }, entrants, tie, onOpen }: PairingBoxProps) {
  const { seeds, pairings, winner } = tie;
  const note = noteOn(tie);
  const played = pairings.filter(({ matchId }) => matchId).at(-1);

  function mark(pairing: Pairing, seed: number) {
    const outcome = outcomeFor(pairing, pairing.seeds.indexOf(seed));
    if (outcome === "playing" || (outcome === "bye" && format !== "SWISS")) return null;
    return <b>{markOf(outcome, format)}</b>;
  }

  const content = (
    <>
      {seeds.map((seed) => {
        const entrant = entrants.get(seed ?? 0);
        if (!entrant) return <span class="pairing-player is-out">{say.toBeDecided}</span>;
        const isOut = winner !== null && winner !== seed;
        return (
          <span class={`pairing-player ${isOut ? "is-out" : ""} ${entrant.isMe ? "is-me" : ""}`}>
            {format === "KNOCKOUT" && <small>{seed} </small>}
            <bdi translate={false}>{entrant.name}</bdi>{" "}
            {pairings.map((pairing) => mark(pairing, entrant.seed))}{" "}
          </span>
        );
      })}
      {note && <small class="pairing-note">{note}</small>}
    </>
  );
  const className = `pairing-box ${played && !played.result ? "is-in-play" : ""}`;
  return onOpen && played ? (
    <button type="button" class={className} onClick={() => onOpen(played)}>
      {content}
    </button>
  ) : (
    <div class={className}>{content}</div>
  );
}
