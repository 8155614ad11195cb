import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../../lib/navigation";
import { tabStorage } from "../../../lib/storage";
import { Button } from "../../../ui/Button";
import { useCountdown } from "../../../ui/use-countdown";
import "./return-button.css";

/** Long enough to read a result and the last sheet. */
const RETURN_AFTER_MS = 20_000;
/** The last move's own taps and keys may still be coming. */
const DEAF_FOR_MS = 1000;

interface ReturnButtonProps {
  /** The page of the group, or of the tournament. */
  to: string;
  label: string;
  /** Shorter than the label, to fit beside the other buttons. */
  text: string;
  matchId: string;
  returnsByItself: boolean;
}

/**
 * Under the result of a group's match. The first time that the result is shown, it counts down and goes back
 * by itself, unless the player touches the screen or a key to stay.
 */
export function ReturnButton({ to, label, text, matchId, returnsByItself }: ReturnButtonProps) {
  const shownKey = `online/result-shown/${matchId}`;
  const [returnsAt, setReturnsAt] = useState(() =>
    returnsByItself && !tabStorage.get<boolean>(shownKey, false) ? Date.now() + RETURN_AFTER_MS : null,
  );
  const secondsLeft = useCountdown(Date.now, returnsAt);

  useEffect(() => {
    if (returnsAt === null) return;
    tabStorage.set(shownKey, true);
    const listening = new AbortController();
    function stay() {
      if (returnsAt !== null && returnsAt - Date.now() < RETURN_AFTER_MS - DEAF_FOR_MS) setReturnsAt(null);
    }
    // Not at `pointerdown`: the button would change under the finger that presses it.
    for (const event of ["click", "keyup", "touchmove", "wheel"]) {
      addEventListener(event, stay, { capture: true, passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [returnsAt, shownKey]);

  useEffect(() => {
    if (secondsLeft === 0) navigate(to, "back");
  }, [secondsLeft, to]);

  return (
    <div class="group-return">
      <Button kind="primary" label={label} onClick={() => navigate(to, "back")}>
        {text}
      </Button>
      {secondsLeft !== null && (
        <progress max={RETURN_AFTER_MS / 1000} value={secondsLeft} aria-hidden="true" />
      )}
    </div>
  );
}
