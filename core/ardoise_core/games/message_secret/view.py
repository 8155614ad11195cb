"""What is seen of Message secret: symbols and ticks. Until a message is revealed, only its coder reads it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Annotated

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.message_secret import rules
from ardoise_core.games.message_secret.moves import MARKS
from ardoise_core.games.message_secret.removed_words import without_removed_words
from ardoise_core.games.message_secret.rules import Answered, Proposed, Round, State, Symbol
from ardoise_core.games.message_secret.sentences import compose

SUGGESTIONS = 12


@dataclass(frozen=True, slots=True)
class Sign:
    """One place in a coded word."""

    symbol: Annotated[Symbol | None, "Null for an apostrophe or a hyphen."]
    text: Annotated[str | None, "The apostrophe or the hyphen, or the letter if the caller knows it."]


@dataclass(frozen=True, slots=True)
class Word:
    """What stands between two spaces."""

    signs: Annotated[tuple[Sign, ...], "Its signs, in order."]


@dataclass(frozen=True, slots=True)
class Cipher:
    """A message in code, and its decoder's boxes."""

    coder: Annotated[int, "The seat that wrote the message."]
    words: Annotated[tuple[Word, ...], "The words, in order."]
    ticks: Annotated[tuple[Answered | Proposed, ...], "One for each ticked box, oldest first."]
    is_found: Annotated[bool, "Whether the decoder has found it."]
    message: Annotated[str | None, "For its coder alone, until it is found or the boxes are full. Else null."]
    free_boxes: Annotated[
        int, OmitDefault(), "The decoder's head start: boxes that come before the others, and do not count."
    ] = 0


@dataclass(frozen=True, slots=True)
class Limits:
    """The size of a message. Words are what spaces separate."""

    fewest_words: Annotated[int, "The fewest words in a message."]
    most_words: Annotated[int, "The most words in a message."]
    fewest_letters: Annotated[int, "The fewest letters in a message."]
    most_letters: Annotated[int, "The most letters in a message."]


@dataclass(frozen=True, slots=True)
class View:
    """The messages of Message secret."""

    language: Annotated[Language, "The language of the words."]
    boxes: Annotated[int, "How many boxes a decoder has."]
    limits: Annotated[Limits, "The bounds of a message."]
    writer: Annotated[int | None, "The seat that must now write a message. Null while one is being decoded."]
    suggestions: Annotated[tuple[str, ...], "Sentences that would be accepted, for the writer alone."]
    ciphers: Annotated[tuple[Cipher, ...], "The messages so far. The last is the one being decoded."]
    must_pick: Annotated[bool, OmitDefault(), "Whether a message must be one of the `suggestions`."] = False


LIMITS = Limits(rules.FEWEST_WORDS, rules.MOST_WORDS, rules.FEWEST_LETTERS, rules.MOST_LETTERS)


def view(state: State, seat: int | None) -> View:
    language = state.options.language
    writer = len(state.rounds) if rules.is_coding(state) else None
    must_pick = state.options.our_sentences
    suggestions: tuple[str, ...] = ()
    if seat is not None and seat == writer:
        drawn = state.offers[seat] if must_pick else _suggested(language, state.inspirations[seat])
        suggestions = without_removed_words(language, drawn)
        if must_pick and not suggestions:
            # The rules take these without looking them up, and the coder must have something to pick.
            suggestions = drawn
    ciphers = tuple(_cipher(each, coder, seat) for coder, each in enumerate(state.rounds))
    return View(language, rules.BOXES, LIMITS, writer, suggestions, ciphers, must_pick)


def reveal(state: State, seat: int) -> View:
    ciphers = tuple(_cipher(each, coder, coder) for coder, each in enumerate(state.rounds))
    return replace(view(state, seat), ciphers=ciphers)


def _cipher(coded: Round, coder: int, seat: int | None) -> Cipher:
    is_shown = seat == coder or coded.is_over
    known = coded.key if is_shown else coded.asked
    spelling = fold(coded.message)
    signs = {
        text: Sign(None, text)
        if text in MARKS
        else Sign(coded.key.index(text), text if text in known else None)
        for text in set(spelling) - {" "}
    }
    words = tuple(Word(tuple(map(signs.__getitem__, word))) for word in spelling.split())
    message = coded.message if is_shown else None
    return Cipher(coder, words, coded.ticks, coded.is_found, message, coded.free_boxes)


@lru_cache(maxsize=64)
def _suggested(language: Language, inspiration: int) -> tuple[str, ...]:
    pick = Random(inspiration).choice
    return tuple(dict.fromkeys(compose(language, pick) for _ in range(SUGGESTIONS)))
