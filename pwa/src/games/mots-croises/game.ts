import type { Game } from "../../contracts/game";
import type { Options } from "../../generated/options/mots-croises";
import type { View } from "../../generated/views/mots-croises";
import { appealNews, openAppeal } from "../../ui/board/appeals";
import { say as sayBoard } from "../../ui/board/sentences";
import { withScreenReaderText } from "../../ui/board/screen-reader-text";
import { withTappableWords } from "../../ui/meanings/Meanings";
import { Board } from "./Board";
import { describeMove } from "./describe-move";
import { say } from "./sentences";

export default {
  Board,
  say,
  // A bot accepts nothing, so there would be nobody to ask.
  presets: { bot: { appeals: false } },
  describeMove,
  prompt({ view, seat, toAct }) {
    if (!toAct.includes(seat ?? -1)) return undefined;
    if (openAppeal(view)) return sayBoard.appeals.question;
    return view.last ? say.add : say.first;
  },
  news({ view }, names) {
    const { last, passes, language } = view;
    const ofAppeal = appealNews(view, names);
    if (ofAppeal) return ofAppeal;
    if (passes) {
      const name = names[((last?.seat ?? -1) + passes) % names.length] ?? "";
      const passesLeft = names.length - passes;
      return passesLeft ? say.passed(name, passesLeft) : say.passedLast(name);
    }
    if (!last) return say.how;
    const words = last.words.map(({ text }) => text);
    return withScreenReaderText(
      withTappableWords(say.wrote(names[last.seat] ?? "", words.join(" + "), last.points), language, words),
      ...last.words.map(({ text, start, isAcross }) => say.startsAt(text, start, isAcross)),
    );
  },
} satisfies Game<View, Options>;
