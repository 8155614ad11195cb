"""Keeping out of our own sentences the words that an amendment has removed."""

from random import Random

from ardoise_core import words
from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import FORM, PLAYABLE
from ardoise_core.games.message_secret.moves import Message, Move, RandomMessage
from ardoise_core.games.message_secret.offers import move_for
from ardoise_core.games.message_secret.rules import State
from ardoise_core.games.message_secret.sentences import compose
from ardoise_core.words.amendments import amendments_in_force

MOST_REDRAWS = 100


def has_removed_word(language: Language, sentence: str) -> bool:
    """For one of ours, all of whose words the shipped dictionary has. With none removed, it is not opened."""
    if not amendments_in_force().removed(language, PLAYABLE):
        return False
    written = move_for(sentence).sentence.split()
    return not all(words.judge(language, word, FORM).is_accepted for word in written)


def without_removed_words(language: Language, sentences: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sentence for sentence in sentences if not has_removed_word(language, sentence))


def redraw(state: State, seat: int, move: Move, random: Random) -> Message | None:
    """A sentence in place of one that `message random` drew with a removed word, unless none is found."""
    language = state.options.language
    if not isinstance(move, RandomMessage) or not has_removed_word(language, state.rounds[seat].message):
        return None
    if state.options.our_sentences:
        others = random.sample(state.offers[seat], len(state.offers[seat]))
    else:
        others = [compose(language, random.choice) for _ in range(MOST_REDRAWS)]
    return next((move_for(other) for other in others if not has_removed_word(language, other)), None)
