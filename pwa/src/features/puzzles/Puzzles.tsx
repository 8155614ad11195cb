import { useMemo } from "preact/hooks";
import { findGameInfo } from "../../games/registry";
import { say as sayCommon } from "../../lib/sentences";
import { readId } from "./ids";
import { PuzzleMessage } from "./play/PuzzleMessage";
import { PuzzleScreen } from "./play/PuzzleScreen";
import { say } from "./sentences";
import { sourceForId } from "./source-for-id";

export default function Puzzles({ param }: { param: string }) {
  const gameInfo = findGameInfo(readId(param)?.game ?? "");
  const source = useMemo(() => {
    const address = readId(param);
    return address && gameInfo && sourceForId(address, gameInfo);
  }, [param, gameInfo]);
  const back = { to: "/", label: sayCommon.home };
  if (!source || !gameInfo) return <PuzzleMessage back={back}>{say.noSuchPuzzle}</PuzzleMessage>;
  return <PuzzleScreen source={source} gameInfo={gameInfo} back={back} />;
}
