import { useCallback } from "preact/hooks";
import { callApi } from "../../api/request";
import { useRequest } from "../../api/use-request";
import type { WordsPlayed as Words } from "../../contracts/game";
import type { Host } from "../../contracts/host";
import { ReadHistory } from "../../generated/match-operations";
import { say as sayCommon } from "../../lib/sentences";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useMeanings } from "../../ui/meanings/Meanings";
import { say } from "../../ui/meanings/sentences";

interface Step {
  move?: string | null;
}

interface WordsPlayedProps {
  /** Null for a match on this device. */
  onlineId: string | null;
  host: Host;
  wordsIn: (moves: readonly string[]) => Words;
  onClose: () => void;
}

/** The server gives no record before the end of a match. Its history is masked as the board is. */
async function readSteps(onlineId: string | null, host: Host): Promise<Step[]> {
  if (onlineId) return (await callApi(ReadHistory, { matchId: onlineId, after: 0 })).history;
  return (JSON.parse(await host.record()) as { log: Step[] }).log;
}

/** Every word of the match so far, latest first, for a game whose board keeps only the last. */
export function WordsPlayed({ onlineId, host, wordsIn, onClose }: WordsPlayedProps) {
  const showMeanings = useMeanings();
  const steps = useRequest(useCallback(() => readSteps(onlineId, host), [onlineId, host]));
  const { language, words } = wordsIn(steps.value?.flatMap(({ move }) => move ?? []) ?? []);
  return (
    <Dialog title={say.wordsPlayed} onClose={onClose}>
      <ErrorMessage>{steps.error}</ErrorMessage>
      {steps.error ? (
        <Button onClick={steps.reload}>{sayCommon.retry}</Button>
      ) : (
        <p class="faint" role="status">
          {!steps.value ? say.searching : words.length ? say.tapOne : say.noWordYet}
        </p>
      )}
      <div class="menu-actions" translate={false}>
        {[...new Set([...words].reverse())].map((text) => (
          <Button key={text} onClick={() => showMeanings?.({ language, words: [{ text }] })}>
            {text}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
