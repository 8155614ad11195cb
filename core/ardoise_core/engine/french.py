"""Moves typed in French. They are read as their English spelling, which alone is logged."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeVar

from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import fold

MoveT = TypeVar("MoveT")

Spellings = Mapping[str, str]
"""For each word or phrase of the notation, its French spellings: folded, with commas between them."""

RESIGNATIONS = frozenset({"ABANDONNER", "ABANDONNE", "J'ABANDONNE"})
"""Not the noun `abandon`, which a player may type alone while meaning to play it as a word."""
PASS = {"pass": "PASSER, PASSE, JE PASSE"}
DONE = {"done": "FINI, FINIR, J'AI FINI, TERMINER, TERMINE"}
ASK = {"ask": "DEMANDER, DEMANDE"}
VOTES = {
    "accept": "ACCEPTER, ACCEPTE, J'ACCEPTE",
    "refuse": "REFUSER, JE REFUSE",
    "abstain": "S'ABSTENIR, ABSTENIR, ABSTENTION, JE M'ABSTIENS",
}
_MOST_WORDS = 3
"""In one spelling."""


def also_in_french(
    translate: Callable[[str], str],
) -> Callable[[Callable[[str], MoveT]], Callable[[str], MoveT]]:
    """Decorates a parser. Only text that it cannot read is translated, so no move changes its meaning."""

    def decorate(parse: Callable[[str], MoveT]) -> Callable[[str], MoveT]:
        @wraps(parse)
        def parse_either(text: str) -> MoveT:
            try:
                return parse(text)
            except MalformedMove:
                english = translate(text)
                if english == text:
                    raise
            return parse(english)

        return parse_either

    return decorate


def leading_verb(spellings: Spellings) -> Callable[[str], str]:
    """Translates the longest phrase that begins a text. The rest stays, since it may be a player's words."""
    english = _by_french(spellings)

    def translate(text: str) -> str:
        words = text.split(" ")
        for length in range(_MOST_WORDS, 0, -1):
            if verb := english.get(fold(" ".join(words[:length]))):
                return " ".join([verb, *words[length:]])
        return text

    return translate


def every_word(spellings: Spellings) -> Callable[[str], str]:
    """Translates word by word, for a notation that has no free text."""
    english = _by_french(spellings)
    return lambda text: " ".join(english.get(fold(word), word) for word in text.split(" "))


def _by_french(spellings: Spellings) -> dict[str, str]:
    return {french: english for english, listed in spellings.items() for french in listed.split(", ")}
