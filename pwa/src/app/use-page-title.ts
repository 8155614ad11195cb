import { useLayoutEffect } from "preact/hooks";

const APP_NAME = document.title;

function copyHeadingToTitle(): void {
  const heading = document.querySelector("main h1")?.textContent.trim();
  const title = heading && heading !== "Ardoise" ? `${heading} · ${APP_NAME}` : APP_NAME;
  if (document.title !== title) document.title = title;
}

/** Names the tab, and its entry in the history, after the screen's heading, which may come late or change. */
export function usePageTitle(): void {
  useLayoutEffect(() => {
    const observer = new MutationObserver(copyHeadingToTitle);
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    copyHeadingToTitle();
    return () => observer.disconnect();
  }, []);
}
