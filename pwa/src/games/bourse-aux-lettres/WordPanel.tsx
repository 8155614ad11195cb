import type { DictionaryLanguage } from "../../lib/dictionaries";
import { TappableWord } from "../../ui/meanings/Meanings";
import { say } from "./sentences";

interface WordPanelProps {
  word: string;
  payouts: readonly number[];
  seat: number | null;
  /** Given for a word that has been deposited, which can then be tapped for its meaning. */
  depositedIn?: DictionaryLanguage;
  isRefused?: boolean;
  /** No word can be made now, so an empty panel does not say how. */
  isClosed?: boolean;
}

/** The word being made, and what each length pays. */
export function WordPanel({ word, payouts, seat, depositedIn, isRefused, isClosed }: WordPanelProps) {
  const ecus = payouts[word.length] ?? 0;
  const steps = [...new Set(payouts)].filter(Boolean);
  const mark = (step: number) => (step === ecus ? "reached" : "");
  return (
    <div class={`bourse-counter slate seat-${String(seat)}`}>
      <output>
        {word ? (
          <b class={isRefused ? "refused" : ""} style={{ "--length": String(Math.max(word.length, 5)) }}>
            {depositedIn ? (
              <TappableWord language={depositedIn} words={[{ text: word }]}>
                {word}
              </TappableWord>
            ) : (
              word
            )}
          </b>
        ) : (
          <span class="bourse-how" translate>
            {!isClosed && say.how}
          </span>
        )}
        {ecus > 0 && !isRefused && <span class="bourse-coin">+{say.ecus(ecus)}</span>}
      </output>
      <table translate aria-label={say.payouts}>
        <tbody>
          <tr>
            <th scope="row">{say.letters}</th>
            {steps.map((step) => (
              <td class={mark(step)}>
                {payouts.indexOf(step)}
                {step === steps.at(-1) && "+"}
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">{say.ecusRow}</th>
            {steps.map((step) => (
              <td class={mark(step)}>{step}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
