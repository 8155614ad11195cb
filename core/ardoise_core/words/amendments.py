"""Words added to the shipped dictionaries or removed from them, for the length of a `with` block.

Within `amended(...)` the judge, the bots, the coaches and the masks all follow the amendments. Outside it,
as on a phone, there are none. Verdicts enter the log, so a replay needs neither them nor the dictionaries.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import DECENT, PLAYABLE, Finding, Verdict
from ardoise_core.words.decency import is_decent
from ardoise_core.words.members import NAMES, TOWNS, Category, members, members_of_any
from ardoise_core.words.phrases import without_particle, words_meant
from ardoise_core.words.spelling import letters_of


@dataclass(frozen=True, slots=True)
class Amendment:
    language: Language
    use: str
    """`PLAYABLE`, or a category."""
    word: str
    """In any case, with or without accents."""
    is_added: bool
    """Otherwise it is removed."""


def key_of(language: Language, word: str, use: str) -> str:
    """What all the ways to type a word share. Empty for text that this use could never accept."""
    if use == PLAYABLE:
        return letters_of(word)
    words = words_meant(language, word)
    return "".join(without_particle(language, words) if use == Category.VERB else words)


class Amendments:
    """It never changes, so a cache may use it as a key. Of two amendments to one word, the last counts."""

    def __init__(self, amendments: Iterable[Amendment] = ()) -> None:
        self._is_added: dict[tuple[Language, str], dict[str, bool]] = {}
        self._city_keys: dict[tuple[Language, str], str] = {}
        self._spellings: dict[tuple[Language, str], str] = {}
        self._removed: dict[tuple[Language, str], frozenset[str]] = {}
        for each in amendments:
            key = key_of(each.language, each.word, each.use)
            self._is_added.setdefault((each.language, each.use), {})[key] = each.is_added
            if each.is_added:
                self._spellings[each.language, key] = " ".join(words_meant(each.language, each.word))
            if each.use in TOWNS and (with_article := letters_of(each.word)):
                # The article of *Le Havre* is part of its name.
                self._city_keys[each.language, with_article] = key

    def applied_to(self, language: Language, shipped: Verdict) -> Verdict:
        """The verdict, given that of the shipped dictionary. For a sentence, see `counts_in_sentences`."""
        word, use = shipped.word, shipped.use
        if use == DECENT:
            # An added phrase loses its spaces on a grid, and with them what makes it rude.
            phrases = filter(None, (self.spelling_of(language, part) for part in word.split()))
            is_rude = not all(is_decent(language, phrase) for phrase in phrases)
            return Verdict(word, Finding.INDECENT, use) if is_rude else shipped
        decided = self._is_added.get((language, use))
        if not decided:
            return shipped
        is_added = decided.get(self._key(language, word, use))
        if not is_added and (is_added is False or shipped.lemma in self.removed(language, use)):
            is_of_a_category = use != PLAYABLE and shipped.is_accepted
            return Verdict(word, Finding.WRONG_CATEGORY if is_of_a_category else Finding.UNKNOWN, use)
        entry = None if shipped.is_accepted else self.added_entry(language, word, use)
        if entry is None:
            return shipped
        # It keeps the lemma that another category gives it, so that it cannot be used twice.
        lemma = None if use == PLAYABLE else members_of_any(language).lemma_of(entry) or entry
        return Verdict(word, Finding.ACCEPTED, use, lemma)

    def added_entry(self, language: Language, word: str, use: str) -> str | None:
        """The key of the added word that accepts this text. A category of common nouns takes its plural."""
        decided = self._is_added.get((language, use))
        if not decided:
            return None
        key = self._key(language, word, use)
        is_infinitive = (language, use) == (Language.FR, Category.VERB)
        has_plurals = use != PLAYABLE and use not in NAMES and not is_infinitive
        forms = (key.removesuffix("S"), key) if has_plurals else (key,)
        return next((form for form in forms if decided.get(form)), None)

    def spelling_of(self, language: Language, key: str) -> str | None:
        """An added word in capitals, with its spaces."""
        return self._spellings.get((language, key))

    def removed(self, language: Language, use: str) -> frozenset[str]:
        """The keys of the playable words that are removed. For a category, the lemmas of its members."""
        if (language, use) not in self._removed:
            decided = self._is_added.get((language, use), {})
            keys = [key for key, is_added in decided.items() if not is_added]
            if keys and use != PLAYABLE:
                keys = list(filter(None, map(members(language, use).lemma_of, keys)))
            self._removed[language, use] = frozenset(keys)
        return self._removed[language, use]

    def counts_in_sentences(self, language: Language, letters: str) -> bool | None:
        """Whether a sentence may hold these capitals. None leaves it to the shipped dictionary."""
        is_playable = self._is_added.get((language, PLAYABLE), {}).get(letters)
        if is_playable is not None:
            return is_playable
        is_added_name = any(self._is_added.get((language, use), {}).get(letters) for use in NAMES)
        return is_added_name or None

    def _key(self, language: Language, word: str, use: str) -> str:
        key = key_of(language, word, use)
        return self._city_keys.get((language, key), key) if use in TOWNS else key


NO_AMENDMENTS = Amendments()

_in_force = ContextVar("amendments_in_force", default=NO_AMENDMENTS)


def amendments_in_force() -> Amendments:
    return _in_force.get()


@contextmanager
def amended(amendments: Amendments) -> Iterator[None]:
    """For this thread or task alone. Make and play no puzzle within it: each must be the same everywhere."""
    token = _in_force.set(amendments)
    try:
        yield
    finally:
        _in_force.reset(token)
