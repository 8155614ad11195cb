import { expect, test } from "vitest";
import { playedWordOf } from "../../src/games/message-secret/played-words";

test.each([
  ["fr", "L'ECOLE", "ECOLE", "ECOLE"],
  ["fr", "JUSQU'ICI", "ICI", "ICI"],
  ["fr", "AUJOURD'HUI", "AUJOURD'HUI", "AUJOURD'HUI"],
  ["fr", "VIENS-TU", "VIENS-TU", "VIENS"],
  ["en", "WE'LL", "WE", "WE"],
  ["en", "DON'T", "DO", "DO"],
  ["en", "WON'T", "WILL", "WILL"],
  ["en", "O'CLOCK", "O'CLOCK", "O'CLOCK"],
])("in a %s message, %s is looked up as %s, then as %s", (language, written, text, lemma) => {
  expect(playedWordOf(language, written)).toEqual({ text, lemma });
});
