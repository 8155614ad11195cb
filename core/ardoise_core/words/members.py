"""The categories of Lettres sup', and the lists of their members.

A list is sorted text, one form a line. A form that is not its own lemma is followed by a space, the number of
letters to take off its end, a space and the letters to put back: `CHEVAUX 2 L`. In English, a word that may
come before a member has a line too, `+MOUNTAIN`, and so has one that counts only after it: `-TENDER`.
"""

from bisect import bisect_left
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import chain

from ardoise_core.engine.languages import Language


class Category(StrEnum):
    """What a cell of the ladder asks for."""

    OBJECT = "object"
    """A thing, such as a table."""
    FIRST_NAME = "first-name"
    """A person's given name."""
    ANIMAL = "animal"
    """An animal."""
    FRUIT_OR_VEGETABLE = "fruit-or-vegetable"
    """A fruit or a vegetable."""
    JOB = "job"
    """A job or a trade."""
    COUNTRY = "country"
    """A country."""
    CLOTHING = "clothing"
    """Something to wear."""
    SPORT = "sport"
    """A sport."""
    BODY_PART = "body-part"
    """A part of the body."""
    CITY = "city"
    """A city or a town."""
    PLANT = "plant"
    """A plant, a tree or a flower."""
    COLOUR = "colour"
    """A colour."""
    INSTRUMENT = "instrument"
    """A musical instrument."""


QUALIFIER = "+"
BOUND_HEAD = "-"
CATEGORIES = frozenset(Category)
NAMES = frozenset({Category.FIRST_NAME, Category.COUNTRY, Category.CITY})
"""The categories of proper nouns, which have no plurals."""


class Members:
    """Folded forms and their lemmas. Loading them is one split, with no loop over the words."""

    __slots__ = ("_lines",)

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def lemma_of(self, form: str) -> str | None:
        place = bisect_left(self._lines, form)
        if place == len(self._lines):
            return None
        listed, _, change = self._lines[place].partition(" ")
        if listed != form:
            return None
        cut, _, ending = change.partition(" ")
        return form[: len(form) - int(cut or 0)] + ending

    def may_follow(self, word: str) -> bool:
        return self.lemma_of(QUALIFIER + word) is not None

    def lemma_of_head(self, form: str) -> str | None:
        """As `lemma_of`, for the end of a compound: a *bridge tender* has a job, and *tender* is none."""
        if lemma := self.lemma_of(form):
            return lemma
        bound = self.lemma_of(BOUND_HEAD + form)
        return bound and bound.removeprefix(BOUND_HEAD)


def members_name(category: str) -> str:
    return f"category-{category}.txt"


@cache
def members(language: Language, category: str) -> Members:
    return Members(_lines_of(language, category))


@cache
def members_of_any(language: Language) -> Members:
    """The members of all categories together, so that one search tells whether a word is in any."""
    return Members(sorted(chain.from_iterable(_lines_of(language, category) for category in Category)))


@cache
def _lines_of(language: Language, category: str) -> list[str]:
    file = files("ardoise_core.words").joinpath(language).joinpath(members_name(category))
    return file.read_text(encoding="ascii").splitlines()
