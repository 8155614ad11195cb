"""What a game may ask of a dictionary. The answers enter the log, so a replay needs no dictionary."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import OmitDefault

PLAYABLE = "playable"
"""A word checked as in the crosswords: no proper noun, abbreviation or conjugated verb."""
FORM = "form"
"""A word checked as part of a sentence: conjugated verbs, elisions, first names and places count."""
DECENT = "decent"
"""Any letters, checked only for a slur or a rude word."""

CountsConjugated = Annotated[bool, OmitDefault(), "Conjugated verbs count as words."]
"""The house rule, as an option and in a view."""


class Finding(StrEnum):
    """What the dictionary made of a word."""

    ACCEPTED = "accepted"
    """It counts."""
    UNKNOWN = "unknown"
    """It is not in the dictionary."""
    PROPER_NOUN = "proper-noun"
    """It is a name."""
    ABBREVIATION = "abbreviation"
    """It is an abbreviation."""
    CONJUGATED = "conjugated"
    """It is a conjugated verb."""
    WRONG_CATEGORY = "wrong-category"
    """It is a word, but not of this category."""
    INDECENT = "indecent"
    """It is a slur or a rude word. Only a match that refuses those asks."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The dictionary's answer about one word."""

    SPARSE: ClassVar[bool] = True

    word: Annotated[str, "The word that was checked."]
    finding: Annotated[Finding, "What the dictionary made of it."]
    use: Annotated[str, "What the word was checked for."] = PLAYABLE
    lemma: Annotated[str | None, "For a word of a category: a key that all its forms share."] = None

    @property
    def is_accepted(self) -> bool:
        return self.finding is Finding.ACCEPTED

    def counts(self, *, conjugated: bool) -> bool:
        """Whether the word may be played, in a match that takes conjugated verbs or in one that does not."""
        return self.is_accepted or (conjugated and self.finding is Finding.CONJUGATED)


@dataclass(frozen=True, slots=True)
class OverruledWord:
    """A word that the dictionary refused for a use, and that the players let count."""

    language: Language
    use: str
    """`PLAYABLE`, or a category."""
    word: str
    """As the player wrote it. It is free text."""


Judge = Callable[[Language, str, str], Verdict]
"""Given a language, a word and a use, gives the verdict."""
