import { useEffect } from "preact/hooks";

const REFRESH_EVERY_MS = 10_000;

/** For a list that changes with no stream to say so. */
export function useRefresh(reload: () => void): void {
  useEffect(() => {
    const timer = setInterval(() => {
      // Rows must not move while a dialog asks about one of them.
      if (!document.hidden && !document.querySelector("dialog")) reload();
    }, REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, [reload]);
}
