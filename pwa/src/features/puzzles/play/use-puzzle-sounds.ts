import { useEffect, useRef } from "preact/hooks";
import type { Sight } from "../../../contracts/host";
import type { Refusal } from "../../../contracts/refusal";
import { playSound } from "../../../table/sounds";

/** Plays a sound for each move and reply, the end, and each refusal. Opening a puzzle is silent. */
export function usePuzzleSounds({ turn, reason }: Sight, refusal: Refusal | undefined): void {
  const lastTurn = useRef(turn);
  useEffect(() => {
    const ending = reason === "SOLVED" ? "win" : "end";
    if (lastTurn.current !== turn) playSound(reason ? ending : "move");
    lastTurn.current = turn;
  }, [turn, reason]);
  useEffect(() => {
    if (refusal) playSound("refusal");
  }, [refusal]);
}
