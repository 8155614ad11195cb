import type {
  LettresSupAnswer as Answer,
  LettresSupMarkedSheet as MarkedSheet,
  View,
} from "../../generated/views/lettres-sup";
import { Icon } from "../../ui/Icon";
import { isBlot } from "./Blot";
import { say } from "./sentences";
import { Handwritten } from "./SideBySide";
import { TappableAnswer } from "./TappableAnswer";

export function describeProgress({ before, after }: MarkedSheet, { ladder }: View): string {
  const name = ladder[after]?.name;
  if (name === undefined) return say.graduates;
  if (after === ladder.length - 1) return say.facesBac;
  if (after === before) return say.stays(name);
  return after > before ? say.goesUp(name) : say.goesDown(name);
}

/** A player reads their own refused words, and should know that a stranger cannot. */
export const hasHiddenWords = (sheets: readonly MarkedSheet[], isTextMasked = false) =>
  sheets.some(({ answers }) =>
    answers.some(({ text, mark }) => isBlot(text) || (isTextMasked && mark !== "right")),
  );

interface MarkedWordProps {
  answer: Answer;
  category: string;
  language: View["language"];
  isKept: boolean;
}

export function MarkedWord({ isKept, ...props }: MarkedWordProps) {
  const { text, mark } = props.answer;
  const isGood = mark === "right" || mark === "accepted";
  const isRightButHidden = mark === "right" && isBlot(text);
  const reason = isRightButHidden ? say.rightButHidden : say.marks[mark];
  return (
    <>
      <p class={`school-word ${isGood && !isKept ? "is-wiped" : ""}`}>
        <TappableAnswer {...props}>
          <Handwritten text={text} />
        </TappableAnswer>
        <span class={isGood ? "school-tick" : "fault"}>
          <Icon name={isGood ? "check" : "close"} />
        </span>
      </p>
      <p
        class={
          isKept && mark === "right" && !isRightButHidden
            ? "unseen"
            : `school-reason ${isGood ? "" : "fault"}`
        }
      >
        {isGood && !isKept ? say.wiped : reason}
      </p>
    </>
  );
}
