import { useCallback, useEffect, useState } from "preact/hooks";
import { isTokenRefused, player } from "../../../api/player";
import { callApi } from "../../../api/request";
import { useRequest } from "../../../api/use-request";
import type { PuzzleView } from "../../../generated/device";
import { ReadPuzzleResults } from "../../../generated/puzzle-operations";
import { sendFirstAttempts } from "../../../hosts/online/first-attempts";
import { hasServer } from "../../../lib/deployment";
import { useObservable } from "../../../lib/observable";
import { ComparisonDialog } from "./ComparisonDialog";
import { say } from "./sentences";
import { countOf } from "./spread";
import "./comparison.css";

function ComparisonLine({ puzzle: { id, game, isLowerBetter } }: { puzzle: PuzzleView }) {
  const [isOpen, setOpen] = useState(false);
  const load = useCallback(async () => {
    await sendFirstAttempts();
    return callApi(ReadPuzzleResults, { id });
  }, [id]);
  const { value: results, reload } = useRequest(load);
  useEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [reload]);
  if (!results?.spread.length) return null;

  const solved = results.spread.filter(({ outcome }) => outcome === "SOLVED");
  function open() {
    reload();
    setOpen(true);
  }
  return (
    <>
      <button type="button" class="comparison-line" aria-haspopup="dialog" onClick={open}>
        {say.summary(countOf(solved), countOf(results.spread))}
      </button>
      {isOpen && (
        <ComparisonDialog
          results={results}
          game={game}
          isLowerBetter={isLowerBetter}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** How others did at a daily puzzle. It is nothing without a player and a network, or once results have expired. */
export function Comparison({ puzzle }: { puzzle: PuzzleView }) {
  const token = useObservable(player)?.token;
  const isRefused = useObservable(isTokenRefused);
  if (!hasServer || !puzzle.date || !token || isRefused) return null;
  return <ComparisonLine key={`${token} ${puzzle.id}`} puzzle={puzzle} />;
}
