import { useEffect, useMemo, useState } from "preact/hooks";
import { refusalOf } from "../../contracts/refusal";
import type { ReviewSource, TurningPoint } from "../../contracts/review";

export interface Analysis {
  /** Undefined while it runs. */
  points?: readonly TurningPoint[];
  error?: string;
  retry: () => void;
}

/** Looks for the turning points of a match, once `mayStart` is true, unless they are `known`. */
export function useAnalysis(
  source: ReviewSource,
  mayStart: boolean,
  known?: readonly TurningPoint[],
): Analysis {
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<Omit<Analysis, "retry">>({ points: known });
  useEffect(() => {
    if (!mayStart || known) return;
    const controller = new AbortController();
    setResult({});
    source.turningPoints(controller.signal).then(
      (points) => setResult({ points }),
      (failure: unknown) => setResult({ error: refusalOf(failure).detail }),
    );
    return () => controller.abort();
  }, [source, mayStart, known, tries]);
  return useMemo(() => ({ ...result, retry: () => setTries((count) => count + 1) }), [result]);
}
