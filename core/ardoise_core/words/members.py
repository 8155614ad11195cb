"""The categories of Lettres sup', and the lists of their members.

A list is sorted text, one form a line. A form that is not its own lemma is followed by a space, the number of
letters to take off its end, a space and the letters to put back: `CHEVAUX 2 L`. In English, a word that may
come before a member has a line too, `+MOUNTAIN`, and so has one that counts only after it: `-TENDER`.
`*ANT` is an animal with many species, and `=BLACK` a word that may come before such an animal only.
In French, `+BACK` is a word that may follow a member, though it is in no list, or come before `-MANAGER`.
The lists of the extra categories hold the same, packed as `stems` describes.
"""

from bisect import bisect_left
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import chain

from ardoise_core.engine.languages import Language
from ardoise_core.words.stems import Stems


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
    VERB = "verb"
    """A verb. In French, its infinitive."""
    ADJECTIVE = "adjective"
    """An adjective."""
    MAMMAL = "mammal"
    """A mammal."""
    CAPITAL = "capital"
    """The capital of a country."""
    LANGUAGE = "language"
    """A language."""
    NATIONALITY = "nationality"
    """A nationality."""


QUALIFIER = "+"
BOUND_HEAD = "-"
MANY_SPECIES = "*"
SPECIFIER = "="
CATEGORIES = frozenset(Category)
TOWNS = frozenset({Category.CITY, Category.CAPITAL})
"""The categories in which an article may be part of a name: *Le Caire*."""
NAMES = frozenset({Category.FIRST_NAME, Category.COUNTRY}) | TOWNS
"""The categories of proper nouns, which have no plurals."""
WORD_CLASSES = frozenset({Category.VERB, Category.ADJECTIVE})
EXTRAS = WORD_CLASSES | {Category.MAMMAL, Category.CAPITAL, Category.LANGUAGE, Category.NATIONALITY}
"""The categories that only a ladder of one's own asks for. The others' verdicts do not depend on them."""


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

    def is_bound_head(self, word: str) -> bool:
        return self.lemma_of(BOUND_HEAD + word) is not None

    def has_many_species(self, form: str) -> bool:
        lemma = self.lemma_of(form)
        return lemma is not None and self.lemma_of(MANY_SPECIES + lemma) is not None

    def is_specifier(self, word: str) -> bool:
        return self.lemma_of(SPECIFIER + word) is not None

    def lemma_of_head(self, form: str) -> str | None:
        """As `lemma_of`, for the end of a compound: a *bridge tender* has a job, and *tender* is none."""
        if lemma := self.lemma_of(form):
            return lemma
        bound = self.lemma_of(BOUND_HEAD + form)
        return bound and bound.removeprefix(BOUND_HEAD)


class PackedMembers(Members):
    __slots__ = ("_stems",)

    def __init__(self, lines: list[str]) -> None:
        self._stems = Stems(lines)

    def lemma_of(self, form: str) -> str | None:
        return self._stems.lemma_of(form)


def members_name(category: str) -> str:
    return f"category-{category}.txt"


@cache
def members(language: Language, category: str) -> Members:
    return (PackedMembers if category in EXTRAS else Members)(_lines_of(language, category))


@cache
def members_of_any(language: Language) -> Members:
    """The members of the school's categories together, so that one search tells if a word is in any."""
    school = (category for category in Category if category not in EXTRAS)
    return Members(sorted(chain.from_iterable(_lines_of(language, category) for category in school)))


@cache
def _lines_of(language: Language, category: str) -> list[str]:
    file = files("ardoise_core.words").joinpath(language).joinpath(members_name(category))
    return file.read_text(encoding="ascii").splitlines()
