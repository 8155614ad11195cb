import type { BoardProps } from "../../contracts/game";
import type { MessageSecretCipher as Cipher, View } from "../../generated/views/message-secret";
import { BoardLayout } from "../../ui/board/BoardLayout";
import { Boxes } from "./Boxes";
import { CodedMessage } from "./CodedMessage";
import { Decoding } from "./Decoding";
import { Picking } from "./Picking";
import { say } from "./sentences";
import { Glyph, SYMBOLS } from "./symbols";
import { Writing } from "./Writing";
import "./message-secret.css";

const WAITING_SYMBOLS = [9, 1, 3, 13, 5];

interface RecapProps {
  cipher: Cipher;
  view: View;
  names: readonly string[];
}

/** A message that is no longer being decoded. */
function Recap({ cipher, view, names }: RecapProps) {
  return (
    <section class={`secret-recap slate seat-${cipher.coder}`}>
      <h2>{say.messageOf(names[cipher.coder] ?? "")}</h2>
      <CodedMessage cipher={cipher} aspectRatio={2.6} language={view.language} />
      <Boxes cipher={cipher} count={view.boxes} names={names} />
    </section>
  );
}

/** A message that fills the board, with nothing to pencil. */
function Reading({ cipher, view, names }: RecapProps) {
  return (
    <BoardLayout
      board={
        <div class="secret">
          <div class="secret-slate slate">
            <CodedMessage cipher={cipher} aspectRatio={0.9} language={view.language} />
          </div>
          <Boxes cipher={cipher} count={view.boxes} names={names} />
        </div>
      }
    />
  );
}

function AllSymbols() {
  return (
    <div class="secret-sampler stack centred">
      <div>
        {SYMBOLS.map((symbol) => (
          <Glyph symbol={symbol} />
        ))}
      </div>
      <p class="faint" translate>
        {say.sampler}
      </p>
    </div>
  );
}

export function Board(props: BoardProps<View>) {
  const { view, sight, seat, names, isReview, isPuzzle } = props;
  const cipher = view.ciphers.at(-1);
  const recaps = view.ciphers.map((each) => (
    <Recap key={each.coder} cipher={each} view={view} names={names} />
  ));

  // In a puzzle, the message is only read once it is over, and while its solution is shown.
  if (isPuzzle && cipher && !sight.legalMoves.length)
    return <Reading cipher={cipher} view={view} names={names} />;
  if (sight.reason !== null || (isReview && cipher))
    return <BoardLayout board={<div class="secret">{recaps}</div>} />;
  if (view.writer !== null && view.writer === seat && !isReview) {
    if (view.mustPick) return <Picking {...props}>{recaps}</Picking>;
    return <Writing {...props}>{cipher ? recaps : <AllSymbols />}</Writing>;
  }
  if (view.writer !== null || !cipher) {
    const waiting = (
      <div class="secret-waiting slate stack centred">
        <div>
          {WAITING_SYMBOLS.map((symbol) => (
            <Glyph symbol={symbol} />
          ))}
        </div>
        <p class="handwritten" translate>
          {(view.mustPick ? say.picking : say.writing)(names[view.writer ?? 0] ?? "")}
        </p>
      </div>
    );
    return (
      <BoardLayout
        board={
          <div class="secret">
            {waiting}
            {recaps}
          </div>
        }
      />
    );
  }
  if (seat === 1 - cipher.coder) return <Decoding {...props} cipher={cipher} />;
  return <Reading cipher={cipher} view={view} names={names} />;
}
