"""Keeping out of our own sentences the words that an amendment has removed."""

from ardoise_core import words
from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import FORM, PLAYABLE
from ardoise_core.games.message_secret.offers import move_for
from ardoise_core.words.amendments import amendments_in_force


def has_removed_word(language: Language, sentence: str) -> bool:
    """For one of ours, all of whose words the shipped dictionary has. With none removed, it is not opened."""
    if not amendments_in_force().removed(language, PLAYABLE):
        return False
    written = move_for(sentence).sentence.split()
    return not all(words.judge(language, word, FORM).is_accepted for word in written)


def without_removed_words(language: Language, sentences: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sentence for sentence in sentences if not has_removed_word(language, sentence))
