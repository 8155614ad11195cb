"""Which letters of a sentence can stay hidden, so that no other words of everyday speech fit its code."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from random import Random

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.games.message_secret.moves import letters_in
from ardoise_core.words.speech import pieces_of, readings_like

Key = dict[str, str]
"""For some letters of the true sentence, the letter that another reading puts in their place."""


def hidden_letters(language: Language, message: str, most: int, most_percent: int) -> str:
    """Up to so many letters and so much of the text, in alphabetical order. Always the same ones."""
    pieces, letters = pieces_of(language, fold(message)), letters_in(message)
    shuffled = Random(message).sample(sorted(set(letters)), len(set(letters)))
    hidden = ""
    # Letters that come back are tried first, since finding one in a word then helps with another.
    for letter in sorted(shuffled, key=lambda letter: letters.count(letter) == 1):
        percent = 100 * sum(map(letters.count, hidden + letter)) // len(letters)
        if (
            len(hidden) < most
            and percent <= most_percent
            and not _has_rival(language, pieces, hidden + letter)
        ):
            hidden += letter
    return "".join(sorted(hidden))


def is_everyday_speech(language: Language, message: str) -> bool:
    forms = (piece.removeprefix("-") for piece in pieces_of(language, fold(message)))
    return all(any(reading.form == form for reading in readings_like(language, form)) for form in forms)


def _has_rival(language: Language, pieces: list[str], hidden: Collection[str]) -> bool:
    """Whether other words fit, whatever their grammar or their sense."""
    given = "".join(sorted(set("".join(pieces)) - set(hidden) - {"-", "'"}))
    unknown = f"[^{given}]" if given else "."
    choices = []
    for piece in dict.fromkeys(piece.removeprefix("-") for piece in pieces):
        pattern = "".join(unknown if sign in hidden else sign for sign in piece)
        forms = re.findall(f"^{pattern}$", _forms_like(language, piece), re.MULTILINE)
        choices.append([_key_of(piece, form, hidden) for form in forms])
    return any(true != other for key in _whole_keys(choices, {}) for true, other in key.items())


def _key_of(piece: str, form: str, hidden: Collection[str]) -> Key:
    return {true: other for true, other in zip(piece, form, strict=True) if true in hidden}


def _whole_keys(choices: list[list[Key]], settled: Key) -> Iterator[Key]:
    """Every way to take one key from each list, so that they all agree. The shortest list goes first."""
    if not choices:
        yield settled
        return
    fewest, *others = sorted(choices, key=len)
    for key in fewest:
        narrowed = [[other for other in keys if _agree(key, other)] for keys in others]
        yield from _whole_keys(narrowed, settled | key)


def _agree(first: Key, second: Key) -> bool:
    taken = first.values()
    return all(
        first[true] == other if true in first else other not in taken for true, other in second.items()
    )


@lru_cache(maxsize=64)
def _forms_like(language: Language, piece: str) -> str:
    """The forms whose letters repeat as this one's do, one a line."""
    return "\n".join(dict.fromkeys((piece, *(reading.form for reading in readings_like(language, piece)))))
