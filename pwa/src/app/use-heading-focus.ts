import { useLayoutEffect } from "preact/hooks";

const PLAYER_ACTIONS = ["keydown", "pointerdown", "click"];

/** The browser itself announces the page that it has loaded. */
let isFirstPage = true;

function focusHeadingIfLost(): void {
  const heading = document.querySelector<HTMLElement>("main h1");
  if (!heading || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * The link that led to a page goes away with the page before, and the focus with it. This gives the focus to the
 * new heading, so that a screen reader says where it is. A screen that takes the focus itself keeps it.
 */
export function useHeadingFocus(): void {
  useLayoutEffect(() => {
    if (isFirstPage) {
      isFirstPage = false;
      return;
    }
    // A screen comes late, and may then replace its heading, so this watches until the player does something.
    const observer = new MutationObserver(focusHeadingIfLost);
    const stop = () => {
      observer.disconnect();
      PLAYER_ACTIONS.forEach((type) => removeEventListener(type, stop, true));
    };
    observer.observe(document.body, { childList: true, subtree: true });
    PLAYER_ACTIONS.forEach((type) => addEventListener(type, stop, true));
    focusHeadingIfLost();
    return stop;
  }, []);
}
