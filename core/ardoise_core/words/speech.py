"""What a bot knows of everyday speech: how rare each form is, and which kinds of word follow which.

Rarity is in decibels, so it adds up along a sentence: ten more is ten times less likely.
No rude or grown-up word is in these lists.
"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ardoise_core.engine.languages import Language

RANKED_FORMS = "ranked-forms.txt"
GRAMMAR = "grammar.json"
EDGE = "."
"""The kind of what comes before the first word and after the last."""

_PIECES = {
    Language.FR: re.compile(r"-?[A-Z]+'?"),
    Language.EN: re.compile(r"-?[A-Z]+(?:'[A-Z]+)*"),
}


class Reading(NamedTuple):
    """A form as one part of speech."""

    rarity: int
    form: str
    entering: str
    """Its kind for the word before it, such as a verb in the third person."""
    leaving: str
    """Its kind for the word after it, such as an auxiliary."""


@dataclass(frozen=True, slots=True)
class Grammar:
    links: dict[str, dict[str, int]]
    """The rarity that a kind of word adds to each kind that follows it. Negative for a likely pair."""
    before_vowel: frozenset[str]
    before_consonant: frozenset[str]
    companions: dict[str, str]
    """For a common form, those that often come right after it, each between spaces."""


def pieces_of(language: Language, spelling: str) -> list[str]:
    """Cuts capitals into forms as they are ranked: `L'AS-TU` is `L'`, `AS` and `-TU`. `DON'T` is one."""
    return _PIECES[language].findall(spelling)


def pattern_of(form: str) -> tuple[int | str, ...]:
    """What a cipher leaves visible of a form: which letters repeat, and its apostrophes and hyphens."""
    if form.isalpha():
        return tuple(map(form.find, form))
    return tuple(form.find(sign) if sign.isalpha() else sign for sign in form)


def readings_like(language: Language, coded: str) -> list[Reading]:
    """The readings with the same pattern as this text, the commonest first."""
    return _by_pattern(language, len(coded)).get(pattern_of(coded), [])


def forms_up_to(language: Language, rarity: int) -> set[str]:
    """The forms that have a reading no rarer than this."""
    lines = map(str.split, _ranked_forms(language).strip().splitlines())
    return {form for _, written, _, _, *forms in lines if int(written) <= rarity for form in forms}


@cache
def grammar_of(language: Language) -> Grammar:
    written = json.loads(_read(language, GRAMMAR))
    return Grammar(
        written["links"],
        frozenset(written["beforeVowel"]),
        frozenset(written["beforeConsonant"]),
        written["companions"],
    )


@cache
def _by_pattern(language: Language, length: int) -> dict[tuple[int | str, ...], list[Reading]]:
    readings = defaultdict(list)
    for line in re.findall(f"\n{length} (.*)", _ranked_forms(language)):
        written_rarity, entering, leaving, *forms = line.split()
        rarity = int(written_rarity)
        for form in forms:
            readings[pattern_of(form)].append(Reading(rarity, form, entering, leaving))
    return readings


@cache
def _ranked_forms(language: Language) -> str:
    """A line is a length, a rarity, two kinds, then the forms that share them. Rarity rises."""
    return "\n" + _read(language, RANKED_FORMS)


def _read(language: Language, name: str) -> str:
    return files("ardoise_core.words").joinpath(language, name).read_text("ascii")
