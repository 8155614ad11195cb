"""The dictionaries. A language's files are read only when that language is asked for."""

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import DECENT, FORM, PLAYABLE, Finding, Verdict
from ardoise_core.words.amendments import NO_AMENDMENTS, Amendment, Amendments, amended, amendments_in_force
from ardoise_core.words.decency import indecent_words, is_decent
from ardoise_core.words.forms import finding_of_form, first_listed_form
from ardoise_core.words.marking import categories as shipped_categories
from ardoise_core.words.marking import mark, member_in
from ardoise_core.words.members import CATEGORIES, Category, members_of_any
from ardoise_core.words.phrases import without_article, words_meant
from ardoise_core.words.repertoire import answers, repertoire
from ardoise_core.words.shelf import Tier, vocabulary, word_list
from ardoise_core.words.spelling import letters_of
from ardoise_core.words.vocabularies import Vocabulary

__all__ = [
    "Amendment",
    "Amendments",
    "Category",
    "Tier",
    "Vocabulary",
    "amended",
    "answers",
    "categories",
    "dictionary_spelling",
    "is_decent",
    "judge",
    "letters_of",
    "vocabulary",
    "warm",
    "without_article",
]

# A word is in one list at most. The playable words come first, so that a good word loads no other list.
_LISTED = (Finding.ACCEPTED, Finding.CONJUGATED, Finding.PROPER_NOUN, Finding.ABBREVIATION)


def judge(language: Language, word: str, use: str = PLAYABLE) -> Verdict:
    """The verdict on any text. It quotes `word` and `use` as given, because a replay finds it by them."""
    return amendments_in_force().applied_to(language, _shipped_verdict(language, word, use))


def categories(language: Language, word: str) -> tuple[str, ...]:
    """The categories that accept this word, in the order of the ladder."""
    if amendments_in_force() is NO_AMENDMENTS:
        return shipped_categories(language, word)
    return tuple(category.value for category in Category if judge(language, word, category).is_accepted)


def _shipped_verdict(language: Language, word: str, use: str) -> Verdict:
    if use in CATEGORIES:
        return mark(language, word, use)
    if use == FORM:
        return Verdict(word, finding_of_form(language, word), use)
    if use == DECENT:
        return Verdict(word, Finding.ACCEPTED if is_decent(language, word) else Finding.INDECENT, use)
    letters = letters_of(word)
    if letters and use == PLAYABLE:
        for finding in _LISTED:
            if letters in word_list(language, finding):
                return Verdict(word, finding, use)
    return Verdict(word, Finding.UNKNOWN, use)


def dictionary_spelling(language: Language, word: str, use: str = PLAYABLE) -> str | None:
    """The entry of the dictionary that accepts this text, in capitals A to Z. None if it is refused.

    Nothing of the typist's own is left: `un Professeur de piano` is `PROFESSEUR`.
    """
    if not judge(language, word, use).is_accepted:
        return None
    if use in CATEGORIES:
        added = amendments_in_force().added_entry(language, word, use)
        return added or member_in(language, words_meant(language, word), use)
    return first_listed_form(language, word) if use == FORM else letters_of(word)


def warm(*languages: Language) -> None:
    """Load now what the judge and the bots will need, in these languages or else in all."""
    for language in languages or Language:
        for finding in _LISTED:
            word_list(language, finding)
        for tier in Tier:
            vocabulary(language, tier)
        members_of_any(language)
        repertoire(language)
        indecent_words(language)
