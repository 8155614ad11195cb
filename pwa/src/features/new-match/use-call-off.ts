import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A first match may wait half a minute for its download. Whoever changes the form meanwhile, or leaves it, no
 * longer wants that match. The result runs a task, and stops waiting for it when `choices` change.
 */
export function useCallOff(choices: unknown) {
  const controller = useRef<AbortController>(undefined);
  const asText = JSON.stringify(choices);
  useLayoutEffect(() => () => controller.current?.abort(), [asText]);

  /** Gives null if the task was called off. */
  return function unlessCalledOff<T>(task: (signal: AbortSignal) => Promise<T>): Promise<T | null> {
    const { signal } = (controller.current = new AbortController());
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => resolve(null));
      task(signal).then(resolve, reject);
    });
  };
}
