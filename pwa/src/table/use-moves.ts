import { useState } from "preact/hooks";
import type { Host, PlayOptions, Sight } from "../contracts/host";
import { type Refusal, SHOWN_ELSEWHERE } from "../contracts/refusal";

/** Sends the moves of the seat on screen. It keeps the one that awaits its answer, and why the last was refused. */
export function useMoves(host: Host, sight: Sight | null) {
  // What follows is tied to one seat and turn, so that it cannot show on the next player's screen.
  const decision = `${String(sight?.seat)}/${String(sight?.turn)}`;
  const [sent, setSent] = useState<{ decision: string; move: string }>();
  const [refused, setRefused] = useState<{ decision: string; move: string; refusal: Refusal }>();

  const sending = sent?.decision === decision ? sent.move : null;
  const refusal = refused?.decision === decision ? refused.refusal : null;

  async function send(move: string, request: (seat: number) => Promise<Refusal | null>): Promise<boolean> {
    if (!sight || sight.seat === null) return false;
    const thisMove = { decision, move };
    setRefused(undefined);
    setSent(thisMove);
    try {
      const refusal = await request(sight.seat);
      if (refusal && refusal !== SHOWN_ELSEWHERE) setRefused({ decision, move, refusal });
      return !refusal;
    } finally {
      setSent((latest) => (latest === thisMove ? undefined : latest));
    }
  }

  async function play(move: string, playOptions?: PlayOptions): Promise<boolean> {
    const request = (seat: number) => host.play(seat, move, playOptions);
    if (playOptions?.isQuiet) {
      if (!sight || sight.seat === null) return false;
      return !(await request(sight.seat));
    }
    // The same move again, before its answer, is a double tap.
    if (move === sending) return false;
    return send(move, request);
  }

  return {
    sending,
    refusal,
    refusedMove: refusal ? refused?.move : undefined,
    invalidCells: [refusal?.facts.cell, refusal?.facts.cells]
      .flat()
      .filter((cell) => typeof cell === "string"),
    play,
    resign: () => send("", (seat) => host.resign(seat)),
    clearRefusal: () => setRefused(undefined),
  };
}
