import type {
  MessageSecretCipher as Cipher,
  MessageSecretSign as Sign,
} from "../../generated/views/message-secret";
import type { DictionaryLanguage } from "../../lib/dictionaries";
import { TappableWord } from "../../ui/meanings/Meanings";
import { BLOT } from "./Boxes";
import { isContradicted, type Pencil } from "./draft";
import { linesOf } from "./lines";
import { playedWordOf } from "./played-words";
import { say } from "./sentences";
import { Glyph, nameOfSymbol } from "./symbols";

interface CodedMessageProps {
  cipher: Cipher;
  /** The usual width over height of the room that it has. */
  aspectRatio: number;
  /** Given where the words of a message that is known can be tapped for their meanings. */
  language?: DictionaryLanguage;
  pencil?: Pencil;
  /** The place of the sign being pencilled, among all the signs of the message. */
  cursor?: number | null;
  onPick?: (place: number) => void;
}

/** The message in symbols, with what is known or pencilled under each. */
export function CodedMessage({
  cipher,
  aspectRatio,
  language,
  pencil = {},
  cursor = null,
  onPick,
}: CodedMessageProps) {
  const signs = cipher.words.flatMap((word) => word.signs);
  const { lines, columns } = linesOf(
    cipher.words.map((word) => word.signs),
    aspectRatio,
  );
  // A stranger's questions mark nothing: letters that light up one after another could spell a word.
  const askedSymbols = cipher.ticks.map((tick) =>
    tick.type === "answered" && tick.letter !== BLOT ? tick.symbol : null,
  );
  const asked = new Set(askedSymbols);
  const latest = askedSymbols.at(-1);
  const picked = signs[cursor ?? -1]?.symbol;
  let places = 0;

  function tile({ symbol, text }: Sign) {
    const place = places++;
    if (symbol === null) return <span class="secret-mark">{text === "'" ? "’" : text}</span>;
    const pencilled = text === null ? pencil[symbol] : undefined;
    const isTwice = pencilled !== undefined && isContradicted(cipher, pencil, symbol);
    const label = [nameOfSymbol(symbol), text ?? pencilled, pencilled && say.pencilled, isTwice && say.twice]
      .filter(Boolean)
      .join(", ");
    const classes = [
      "secret-sign",
      asked.has(symbol) || cipher.isFound || (onPick && text) ? "inked" : "",
      isTwice ? "twice" : "",
      symbol === latest ? "latest" : "",
      symbol === picked ? "picked" : "",
    ].join(" ");
    const face = (
      <>
        <Glyph symbol={symbol} />
        <b>{text ?? pencilled}</b>
      </>
    );
    if (!onPick)
      return (
        <span class={classes} role="img" aria-label={label}>
          {face}
        </span>
      );
    return (
      <button
        type="button"
        class={classes}
        aria-label={label}
        aria-current={place === cursor}
        tabIndex={place === (cursor ?? 0) ? 0 : -1}
        data-place={place}
        data-landing={place === cursor || undefined}
        onClick={() => onPick(place)}
      >
        {face}
      </button>
    );
  }

  function meaningButton(rank: number) {
    if (!language || cipher.message === null) return null;
    const written = cipher.words[rank - 1]?.signs.map(({ text }) => text).join("") ?? "";
    return (
      <TappableWord language={language} words={[playedWordOf(language, written)]}>
        <span class="unseen">{written}</span>
      </TappableWord>
    );
  }

  return (
    <div
      class={`secret-message seat-${1 - cipher.coder}`}
      role="group"
      aria-label={cipher.message ?? say.message}
      style={{ "--columns": String(columns), "--lines": String(lines.length) }}
    >
      {lines.map((words) => (
        <div class="secret-line">
          {words.map(({ rank, signs }) => (
            <div role="group" aria-label={say.word(rank)}>
              {signs.map(tile)}
              {meaningButton(rank)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
