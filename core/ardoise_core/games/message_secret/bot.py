"""The bot of Message secret. It codes one of our sentences, and decodes without ever looking at them."""

from collections.abc import Sequence
from random import Random

from ardoise_core.bots.contract import BotMove, Level, Situation
from ardoise_core.engine.languages import Language
from ardoise_core.games.message_secret.decoding import answers_of, best_tick, likely_sentences, unasked
from ardoise_core.games.message_secret.moves import Ask, Guess, Message, RandomMessage, letters_in
from ardoise_core.games.message_secret.offers import move_for
from ardoise_core.games.message_secret.removed_words import has_removed_word
from ardoise_core.games.message_secret.sentences import compose
from ardoise_core.games.message_secret.view import View

WIDTHS = {Level.EASY: 40, Level.MEDIUM: 150, Level.MASTER: 2500}
"""How many beginnings of a sentence the search keeps."""
FIRST_PROPOSAL = {Level.EASY: (5, 6), Level.MEDIUM: (3, 4)}
"""The ticks that a level spends on questions before it proposes anything. One is drawn at each move."""
EASY_LETTERS = 16
DRAFTS = 5
MOST_REWRITES = 20
"""How often it tries for a message without a word that an amendment has removed."""
PAUSE = 1200
"""Milliseconds, so that a person can follow each tick."""


def choose(situation: Situation[View]) -> BotMove:
    view = situation.view
    if view.writer is not None:
        return BotMove(str(coding(view, situation.level, situation.random)), PAUSE)
    return BotMove(str(_decoding(view, situation.level, situation.random)), PAUSE)


def coding(view: View, level: Level, random: Random) -> Message | RandomMessage:
    if view.must_pick:
        return move_for(_chosen_among(view.suggestions, level))
    for _ in range(MOST_REWRITES):
        sentence = written(view.language, level, random)
        if not has_removed_word(view.language, sentence):
            return Message(sentence)
    # The rules do not look up a sentence that they draw themselves.
    return RandomMessage()


def written(language: Language, level: Level, random: Random) -> str:
    """A message to code."""
    return _chosen_among([compose(language, random.choice) for _ in range(DRAFTS)], level)


def _chosen_among(sentences: Sequence[str], level: Level) -> str:
    """A better bot picks one whose letters repeat less, which is harder to decode."""
    ranked = sorted(sentences, key=lambda each: len(letters_in(each)) / len(set(letters_in(each))))
    return ranked[{Level.MASTER: 0, Level.MEDIUM: len(ranked) // 2, Level.EASY: -1}[level]]


def _decoding(view: View, level: Level, random: Random) -> Ask | Guess:
    cipher = view.ciphers[-1]
    if level is not Level.MASTER and len(cipher.ticks) < random.choice(FIRST_PROPOSAL[level]):
        choices = max(3, EASY_LETTERS - len(answers_of(cipher))) if level is Level.EASY else 3
        return Ask(random.choice(unasked(view)[:choices]))
    likely = likely_sentences(view, WIDTHS[level])
    return best_tick(view, likely[:1] if level is Level.EASY else likely)
