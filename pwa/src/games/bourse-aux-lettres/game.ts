import type { Game } from "../../contracts/game";
import type { Options } from "../../generated/options/bourse-aux-lettres";
import type { View } from "../../generated/views/bourse-aux-lettres";
import { describeByVerb } from "../../ui/board/describe-move";
import { appealNews, openAppeal } from "../../ui/board/appeals";
import { say as sayBoard } from "../../ui/board/sentences";
import { withScreenReaderText } from "../../ui/board/screen-reader-text";
import { withTappableWords } from "../../ui/meanings/Meanings";
import { Board } from "./Board";
import { MaxBid } from "./MaxBid";
import { say } from "./sentences";
import { unreadable } from "./tiles";

export default {
  Board,
  StandingOrder: MaxBid,
  say,
  // A bot accepts nothing, so there would be nobody to ask.
  presets: { bot: { appeals: false } },
  describeMove: (move) =>
    describeByVerb(move, {
      ...say.moves,
      ...sayBoard.appeals.moves,
      ask: (deposit) => say.moves.ask(deposit.replace("word ", "")),
      sell: (letters) => say.moves.sell(unreadable(letters)),
    }),
  wordsPlayed: (moves, { language }) => ({
    language,
    words: moves.flatMap((move) => /^word ([A-Z]+)$/.exec(move)?.[1] ?? []),
  }),
  prompt({ view, legalMoves }) {
    const { phase } = view;
    if (!legalMoves.length) return undefined;
    if (openAppeal(view)) return sayBoard.appeals.question;
    if (phase !== "drawing") return { picking: say.pick, bidding: say.raise, bought: say.trade }[phase];
    if (legalMoves.includes("spin 1")) return say.start;
    if (!legalMoves.includes("spin")) return say.mustTrade;
    return legalMoves.length > 1 ? say.drawOrTrade : say.draw;
  },
  news({ view }, names) {
    const { offer, lastDeal, goal, ruined, language } = view;
    const ofAppeal = appealNews(view, names);
    if (ofAppeal) return ofAppeal;
    if (offer)
      return withScreenReaderText(
        say.offers(names[offer.seat] ?? "", offer.ecus),
        say.forLetter(offer.letter),
      );
    if (!lastDeal) return say.goal(goal);
    if (ruined?.includes(lastDeal.seat)) return say.ruinedBy(names[lastDeal.seat] ?? "", lastDeal.letters);
    const deal = say.deals[lastDeal.trade](names[lastDeal.seat] ?? "", lastDeal.letters, lastDeal.ecus);
    return lastDeal.trade === "deposit" ? withTappableWords(deal, language, [lastDeal.letters]) : deal;
  },
} satisfies Game<View, Options>;
