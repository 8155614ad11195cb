"""Plurals and genders. Where no paradigm has them, rules propose forms and the playable words choose."""

import re
from collections.abc import Container, Iterator
from itertools import product

from ardoise_core.engine.languages import Language
from ardoise_core.words import letters_of
from tools.lexicon.categories.french_grammar import Paradigms

Endings = tuple[tuple[str, str], ...]

# For each pattern, its usual plural. The first to match is assumed for a word that no list holds.
PLURALS: dict[Language, Endings] = {
    Language.FR: (
        ("(?<=[SXZ])$", ""),
        ("(?<=[AE]U)$", "X"),
        ("(?<![SXZ])$", "S"),
        ("(?<=OU)$", "X"),
        ("AI?L$", "AUX"),
        ("MAN$", "MEN"),
    ),
    Language.EN: (
        ("MAN$", "MEN"),
        ("(?<=.)PERSON$", "PEOPLE"),
        ("(?<=[^AEIOU])Y$", "IES"),
        ("(?:(?<=[SXZ])|(?<=[CS]H))$", "ES"),
        ("(?<!S)$", "S"),
        ("(?<=O)$", "ES"),
    ),
}
# For the trades that are too new for the paradigms: *tiktokeuse*, *qualiticienne*.
FEMININES: Endings = (
    ("eur$", "euse"),
    ("(?<=[ac])teur$", "trice"),
    ("(?<=ien)$", "ne"),
    ("(?<=i)er$", "ère"),
)
# What follows one of these does not agree: *pommes de terre*, *birds of paradise*.
LINKS = frozenset({"A", "AU", "AUX", "D", "DE", "DES", "DU", "EN", "SUR", "OF", "IN"})
TRADE_ENDINGS = ("eur", "ier", "ant", "cien")
SHORTEST_TRADE = 3
EITHER_GENDER = frozenset({"aide", "garde", "agent", "auto", "sous", "vice"})


class Inflector:
    """Works on folded words, but for genders."""

    def __init__(
        self,
        language: Language,
        playable: Container[str],
        irregular: dict[str, list[str]],
        paradigms: Paradigms | None = None,
    ) -> None:
        self._language, self._playable, self._irregular = language, playable, irregular
        self._paradigms = paradigms or Paradigms()

    def forms_of(self, words: tuple[str, ...]) -> set[str]:
        """The letters of a word or a compound, in the singular and the plural."""
        choices = [{word} for word in words]
        link = next((at for at, word in enumerate(words) if at and word in LINKS), len(words))
        agreeing = range(link) if self._language is Language.FR else {link - 1, len(words) - 1}
        for at in agreeing:
            choices[at] |= self._plurals_of(words[at])
        # The 1990 spelling writes *un porte-clé* and *un millepatte*.
        if self._language is Language.FR and link == len(words) > 1 and words[-1][:-1] in self._playable:
            choices[-1].add(words[-1].removesuffix("S"))
        return {"".join(form) for form in product(*choices)}

    def other_genders(self, member: str, *, as_adjective: bool) -> Iterator[str]:
        """French only. A second word may agree with the first or not, or alone as in *aide-soignant*."""
        first, *others = re.split("[- ]", member.lower())
        if as_adjective and first not in self._paradigms.adjectives:
            return
        firsts = self._genders_of(first)
        yield from (" ".join([each, *others]) for each in firsts)
        if len(others) == 1 and (
            others[0] in self._paradigms.adjectives or others[0].endswith(TRADE_ENDINGS)
        ):
            yield from map(" ".join, product({first} & EITHER_GENDER or firsts, self._genders_of(others[0])))

    def for_any_gender(self, job: tuple[str, ...]) -> set[tuple[str, ...]]:
        """English only. The sources have *stuntman*, and lack *stuntwoman* and *stuntperson*."""
        *others, last = job
        stem = last.removesuffix("MAN")
        # *Dragoman* is not made of *man*.
        is_word = len(stem) >= SHORTEST_TRADE and any(
            each in self._playable for each in (stem, stem.removesuffix("S"))
        )
        if stem == last or (stem and not is_word):
            return set()
        return {(*others, stem + ending) for ending in ("WOMAN", "PERSON")}

    def is_playable(self, words: tuple[str, ...]) -> bool:
        return "".join(words) in self._playable

    def _genders_of(self, word: str) -> set[str]:
        known = self._paradigms.plurals
        if letters_of(word) in known:
            return self._paradigms.genders.get(word, set())
        return {form for form in _changed(word, FEMININES) if letters_of(form) not in known}

    def _plurals_of(self, word: str) -> set[str]:
        if word in self._paradigms.plurals:
            return {*self._paradigms.plurals[word], *self._irregular.get(word, ())}
        endings = PLURALS[self._language]
        found = {*self._existing(word, endings), *self._irregular.get(word, ())}
        if found or word in self._playable:
            return found
        return {next(_changed(word, endings), word)}

    def _existing(self, word: str, endings: Endings) -> list[str]:
        return [form for form in _changed(word, endings) if form in self._playable]


def _changed(word: str, endings: Endings) -> Iterator[str]:
    for pattern, ending in endings:
        if found := re.search(pattern, word):
            yield word[: found.start()] + ending
