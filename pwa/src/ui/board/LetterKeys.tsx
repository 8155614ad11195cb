import { Icon } from "../Icon";
import { BoardIcon } from "./BoardIcon";
import { say } from "./sentences";
import { type KeyHandlers, usePhysicalKeys } from "./use-physical-keys";
import "./letter-keys.css";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Where a key goes when there is room for a typewriter's rows. Columns are half a key wide. */
function gridPlacement(letter: string, rows: string[]) {
  const row = rows.findIndex((letters) => letters.includes(letter));
  const letters = rows[row] ?? "";
  const indent = (row === 2 ? 7 : 10) - letters.length;
  return { "--row": String(row + 1), "--column": String(indent + 2 * letters.indexOf(letter) + 1) };
}

interface LetterKeysProps extends KeyHandlers {
  /** A key that moves the cursor on, for a board whose places are smaller than a finger. */
  next?: { label: string; onClick: () => void };
}

/** A to Z on screen, so that the phone's keyboard never covers the board. Physical keys work too. */
export function LetterKeys({ onLetter, onErase, onEnter, next }: LetterKeysProps) {
  usePhysicalKeys({ onLetter, onErase, onEnter });

  const rows = say.keyboardRows;
  return (
    <div class="letter-keys" role="group" aria-label={say.keyboard}>
      <div translate={false}>
        {Array.from(ALPHABET, (letter) => (
          <button
            type="button"
            tabIndex={-1}
            style={gridPlacement(letter, rows)}
            onClick={() => onLetter(letter, false)}
          >
            {letter}
          </button>
        ))}
        <button type="button" tabIndex={-1} class="erasing" aria-label={say.erase} onClick={onErase}>
          <BoardIcon name="erase" />
        </button>
        {next && (
          <button type="button" tabIndex={-1} aria-label={next.label} onClick={next.onClick}>
            <Icon name="next" />
          </button>
        )}
      </div>
    </div>
  );
}
