import { RefusalError, refusalOf } from "../../contracts/refusal";
import { type Action, callCore } from "../../hosts/local/core";
import { isSentPuzzle } from "../../hosts/progress/progress";
import { puzzleResult, recordPuzzleResult } from "../../hosts/progress/puzzle-results";
import { againstFriend } from "./friend-scores";
import { hasWords, type PuzzleAddress } from "./ids";
import type { PuzzleSource } from "./play/source";
import { say } from "./sentences";

/** The puzzle with this id, played by the core on this device. */
export function sourceForId({ id, gameInfo, language }: PuzzleAddress, friendScore?: number): PuzzleSource {
  // Only a word puzzle needs a dictionary, so the others work offline in either language.
  const options = hasWords(gameInfo) ? { language } : {};

  async function ask<A extends Action>(action: A) {
    try {
      return await callCore(action, options);
    } catch (failure) {
      if (refusalOf(failure).code !== "NO_DICTIONARY") throw failure;
      throw RefusalError.of("NO_DICTIONARY", say.noDictionary(language));
    }
  }

  async function play(moves: readonly string[], allowsPreview: boolean) {
    const position = await ask({ type: "play-puzzle", id, moves: [...moves], allowsPreview });
    return friendScore !== undefined && isSentPuzzle(id) ? againstFriend(position, friendScore) : position;
  }

  return {
    key: id,
    preview: () => play([], true),
    show: (moves) => play(moves, false),
    solution: async () => (await ask({ type: "solve-puzzle", id })).moves,
    results: {
      hasOne: () => puzzleResult(id) !== undefined,
      record({ puzzle: { game, grade, par, isLowerBetter }, moves, score, isSolved }) {
        recordPuzzleResult({ id, game, grade, par, isLowerBetter, moves, score, isSolved });
      },
    },
  };
}
