"""The words that a host adds or removes, and those that players suggest. These are stored formats."""

from dataclasses import dataclass
from typing import NamedTuple

from ardoise_core import Language
from ardoise_core.engine.notation import fold, is_plain_text, tidy
from ardoise_core.engine.verdicts import PLAYABLE
from ardoise_core.words import Amendment, Category, letters_of
from ardoise_core.words.amendments import key_of
from ardoise_core.words.members import TOWNS
from ardoise_core.words.phrases import words_meant
from ardoise_service.model.durations import DAY
from ardoise_service.model.refusals import NotFound, ServiceRefusal

MAX_HOST_WORDS = 5000
"""Added and removed, in both languages together."""
MAX_WORD_CHARACTERS = 40
"""As in a cell of Lettres sup'."""
MAX_SUGGESTIONS = 2000
"""The least counted make room, the oldest first. As many dismissed ones are remembered."""
MAX_SUGGESTIONS_PER_PLAYER = 30
"""The different words that one player's matches may count in one period."""
SUGGESTION_PERIOD = 7 * DAY

USES = (PLAYABLE, *(category.value for category in Category))


class UsedWord(NamedTuple):
    """A word, with its dictionary and what it is for. Its text is stored, and no part of it holds a colon."""

    language: Language
    use: str
    word: str

    def __str__(self) -> str:
        return ":".join(self)

    @classmethod
    def from_text(cls, text: str) -> "UsedWord":
        language, use, word = text.split(":")
        return cls(Language(language), use, word)

    @property
    def id(self) -> str:
        """The same however the word is typed."""
        return str(self._replace(word=key_of(self.language, self.word, self.use)))

    def as_suggestion(self) -> "UsedWord":
        """In capitals, without accents or punctuation. Only a city keeps its article."""
        if self.use == PLAYABLE:
            return self._replace(word=key_of(self.language, self.word, self.use))
        if self.use in TOWNS and letters_of(self.word):
            return self._replace(word=" ".join(fold(tidy(self.word)).replace("-", " ").split()))
        parts = words_meant(self.language, self.word)
        spaced = self._replace(word=" ".join(parts))
        # Without its accent, the first word of *dés à coudre* would be read as an article.
        return spaced if spaced.id == self.id else self._replace(word="-".join(parts))


@dataclass(frozen=True, slots=True)
class HostWord:
    amendment: Amendment
    decided_at: int
    """Unix milliseconds."""

    @property
    def used_word(self) -> UsedWord:
        return UsedWord(self.amendment.language, self.amendment.use, self.amendment.word)


def read_language(typed: str) -> Language:
    if typed.strip().lower() not in list(Language):
        raise NotFound("UNKNOWN_LANGUAGE", language=typed, known=list(Language))
    return Language(typed.strip().lower())


def read_used_word(language: str, use: str, word: str) -> UsedWord:
    """From what a host typed. The word keeps its case and its accents."""
    dictionary = read_language(language)
    known_use = "-".join(use.lower().replace("_", " ").split())
    if known_use not in USES:
        raise NotFound("UNKNOWN_USE", use=use, known=list(USES))
    spelling = tidy(word)
    if len(spelling) > MAX_WORD_CHARACTERS:
        raise ServiceRefusal("HOST_WORD_TOO_LONG", most=MAX_WORD_CHARACTERS)
    if not is_plain_text(spelling) or not key_of(dictionary, spelling, known_use)[:1].isalpha():
        raise ServiceRefusal("NOT_A_PLAYABLE_SPELLING" if known_use == PLAYABLE else "NOT_AN_ANSWER_SPELLING")
    return UsedWord(dictionary, known_use, spelling)
