import { useLayoutEffect } from "preact/hooks";

export interface KeyHandlers {
  /** `isKeyboard` is true for a physical key. */
  onLetter: (letter: string, isKeyboard: boolean) => void;
  onErase: () => void;
  /** For the Enter key, while there is something to send. */
  onEnter?: () => unknown;
}

/** Listens for letters, Backspace and Enter anywhere on the page, except in a field or a dialog. */
export function usePhysicalKeys({ onLetter, onErase, onEnter }: KeyHandlers): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.target as Element;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || target.closest("input, textarea, dialog")) return;
      const letter = event.key.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
      if (/^[A-Z]$/.test(letter)) onLetter(letter, true);
      else if (event.key === "Backspace" || event.key === "Delete") onErase();
      else if (event.key === "Enter" && onEnter && !target.closest("a, .button, [aria-pressed]")) {
        event.preventDefault();
        event.stopPropagation();
        onEnter();
      }
    }
    document.addEventListener("keydown", onKey, { capture: true });
    return () => document.removeEventListener("keydown", onKey, { capture: true });
  }, [onLetter, onErase, onEnter]);
}
