import { useEffect } from "preact/hooks";
import type { GameInfo } from "../../contracts/catalogue";
import { type Refusal, refusalOf } from "../../contracts/refusal";
import { callCore } from "../../hosts/local/core";
import { navigate } from "../../lib/navigation";
import { randomHex } from "../../lib/random";
import { useLoaded } from "../../lib/use-loaded";
import { GRADES } from "./days";
import { ownLanguage } from "./ids";
import { backToList, numberInQuery, puzzlePath } from "./paths";
import { PuzzleLoading, PuzzleMessage } from "./play/PuzzleMessage";

async function drawId(game: string): Promise<{ id?: string; refusal?: Refusal }> {
  const grade = GRADES.find((each) => each === numberInQuery("grade")) ?? 1;
  try {
    const { items } = await callCore(
      { type: "new-puzzle", game, grade, words: ownLanguage(), seed: randomHex(4) },
      {},
    );
    return { id: items[0]?.id };
  } catch (failure) {
    return { refusal: refusalOf(failure) };
  }
}

/** Draws a new puzzle of a game, and gives way to that puzzle's own address. */
export function NewEndlessPuzzle({ gameInfo }: { gameInfo: GameInfo }) {
  const { id, refusal } = useLoaded(drawId, gameInfo.id) ?? {};
  useEffect(() => {
    if (id) navigate(puzzlePath(id), "replace");
  }, [id]);
  if (!refusal) return <PuzzleLoading gameInfo={gameInfo} back={backToList()} />;
  return (
    <PuzzleMessage back={backToList()} canRetry>
      {refusal.detail}
    </PuzzleMessage>
  );
}
