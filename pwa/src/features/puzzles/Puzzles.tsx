import { isDay } from "./days";
import { findKind, isOut, ownAddress, readId } from "./ids";
import { PuzzleList } from "./list/PuzzleList";
import { NewEndlessPuzzle } from "./NewEndlessPuzzle";
import { backToList } from "./paths";
import { PuzzleMessage } from "./play/PuzzleMessage";
import { PuzzleById } from "./PuzzleById";
import { say } from "./sentences";

/** `param` is nothing for today's list, a day for that day's, a game for a new puzzle, or a puzzle's id. */
export default function Puzzles({ param }: { param: string }) {
  if (!param || isDay(param)) return <PuzzleList askedDay={param || null} />;
  const kind = findKind(param);
  if (kind) return <NewEndlessPuzzle gameInfo={kind} />;
  const linked = readId(param);
  const address = linked && ownAddress(linked);
  if (address && isOut(address)) return <PuzzleById address={address} />;
  return <PuzzleMessage back={backToList()}>{address ? say.notOutYet : say.noSuchPuzzle}</PuzzleMessage>;
}
