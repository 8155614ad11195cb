import { useLayoutEffect } from "preact/hooks";

/** In order of preference. A board marks with `data-landing` the control that a turn starts from. */
const FOCUS_TARGETS = ["[data-landing]:not(:disabled)", ".table-board .primary:enabled"];

let isByKeyboard = false;
addEventListener("keydown", () => (isByKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (isByKeyboard = false), { capture: true });

/** When the control that a keyboard was on goes away, the focus goes to the next thing to do. */
export function useKeptFocus(): void {
  useLayoutEffect(() => {
    // The page's heading has the focus only for want of something better.
    const isLost = document.activeElement?.matches("body, h1, :disabled") ?? true;
    if (!isByKeyboard || !isLost) return;
    const targets = FOCUS_TARGETS.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
    targets[0]?.focus();
  });
}
