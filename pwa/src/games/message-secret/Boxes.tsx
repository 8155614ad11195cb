import type { MessageSecretCipher as Cipher } from "../../generated/views/message-secret";
import { Icon } from "../../ui/Icon";
import { say } from "./sentences";
import { Glyph, nameOfSymbol } from "./symbols";

type Tick = Cipher["ticks"][number];

/** What a stranger gets in place of a letter that was asked for, or of a wrong proposal. */
export const BLOT = "•••";

export function describeTick(tick: Tick): string {
  if (tick.type === "answered") {
    if (tick.letter === BLOT) return say.masked.answered(tick.count);
    return say.answered(tick.letter, nameOfSymbol(tick.symbol), tick.count);
  }
  if (tick.isRight) return say.rightBox;
  return tick.sentence === BLOT ? say.masked.wrong : say.wrong(tick.sentence.toUpperCase());
}

function BoxFace({ tick }: { tick: Tick }) {
  if (tick.type === "proposed") return <Icon name={tick.isRight ? "check" : "close"} />;
  // Not even the symbols are lined up, since they too could be read as a word.
  if (tick.letter === BLOT) return <b aria-hidden="true">?</b>;
  return (
    <span aria-hidden="true" class={tick.count ? "" : "absent"}>
      <Glyph symbol={tick.symbol} />
      <b>{tick.letter}</b>
    </span>
  );
}

function Box({ tick }: { tick: Tick | undefined }) {
  if (!tick) return <span class="unseen">{say.emptyBox}</span>;
  return (
    <>
      <span class="unseen">{describeTick(tick)}</span>
      <BoxFace tick={tick} />
    </>
  );
}

/** The decoder's boxes, each showing what it was spent on. */
export function Boxes({ cipher, count, names }: { cipher: Cipher; count: number; names: readonly string[] }) {
  const decoder = 1 - cipher.coder;
  const { freeBoxes = 0 } = cipher;
  return (
    <ol class={`secret-boxes bare seat-${decoder}`} aria-label={say.boxesOf(names[decoder] ?? "")}>
      {Array.from({ length: freeBoxes + count }, (_, index) => (
        <li class={`${index < cipher.ticks.length ? "ticked" : ""} ${index < freeBoxes ? "free" : ""}`}>
          {index < freeBoxes && <span class="unseen">{say.freeBox}, </span>}
          <Box tick={cipher.ticks[index]} />
        </li>
      ))}
    </ol>
  );
}
