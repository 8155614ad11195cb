import { useCallback } from "preact/hooks";
import type { Player } from "../../../contracts/host";
import { refusalOf } from "../../../contracts/refusal";
import { findGameInfo, gameName } from "../../../games/registry";
import { callCore } from "../../../hosts/local/core";
import { say as sayCommon } from "../../../lib/sentences";
import { useLoaded } from "../../../lib/use-loaded";
import { LoadingMatch } from "../../../table/LoadingMatch";
import { displayNames } from "../../../ui/display-names";
import { PuzzleMessage } from "../play/PuzzleMessage";
import { PuzzleScreen } from "../play/PuzzleScreen";
import type { PuzzleSource } from "../play/source";
import { say } from "./sentences";

export interface FinishedMatch {
  game: string;
  options: Record<string, unknown>;
  players: readonly Player[];
  record: string;
  /** The seats whose free text this player may not read. */
  masked: number[];
}

interface RetryScreenProps {
  /** The match's id, "_", and the step of the turning point. */
  param: string;
  /** The screen that reviews such a match. */
  review: string;
  open: (id: string) => Promise<FinishedMatch>;
}

const MOST_DIGITS = 9;

function readParam(param: string): { id: string; step: number } {
  const [, id = param, step = ""] = /^(.*)_(\d+)$/.exec(param) ?? [];
  return { id, step: step.length > MOST_DIGITS ? 0 : Number(step) };
}

/** The core on this device plays it, even for a match that was played online. */
async function sourceFor({ record, masked, options }: FinishedMatch, id: string, step: number) {
  const ask = (moves: readonly string[]) =>
    callCore({ type: "retry-turning-point", record, step, moves: [...moves], masked }, options);
  const { better, elapsed } = await ask([]);
  const source: PuzzleSource = {
    key: `retry/${id}/${step}`,
    show: async (moves) => ({ ...(await ask(moves)), isPreview: false }),
    solution: () => Promise.resolve([better]),
  };
  return { source, clock: () => elapsed };
}

/** “Try it again”: a turning point of a finished match, as a puzzle. */
export function RetryScreen({ param, review, open }: RetryScreenProps) {
  const load = useCallback(
    async (param: string) => {
      const { id, step } = readParam(param);
      try {
        const match = await open(id);
        const gameInfo = findGameInfo(match.game);
        if (!gameInfo) return sayCommon.loadingFailed;
        return { gameInfo, names: displayNames(match.players), ...(await sourceFor(match, id, step)) };
      } catch (failure) {
        return refusalOf(failure).detail;
      }
    },
    [open],
  );
  const opened = useLoaded(load, param);
  const back = { to: `/${review}/${readParam(param).id}`, label: say.backToReview };
  if (!opened) return <LoadingMatch />;
  if (typeof opened === "string")
    return (
      <PuzzleMessage back={back} canRetry>
        {opened}
      </PuzzleMessage>
    );
  return <PuzzleScreen {...opened} back={back} subtitle={gameName(opened.gameInfo)} isFromMatch />;
}
