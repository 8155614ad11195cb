"""The words of a sentence: any real form, with its elisions, contractions and hyphens."""

import re
from functools import cache
from importlib.resources import files

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold, tidy
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words.amendments import amendments_in_force
from ardoise_core.words.emoji import without_emoji
from ardoise_core.words.members import NAMES, members
from ardoise_core.words.shelf import word_list

EXTRA_FORMS = "extra-forms.txt"

_PUNCTUATED = re.compile(r"""[ "«“(¡¿'-]*([A-Z]+(?:[-'][A-Z]+)*'?)[ "»”).!?;:-]*""")
# Speech elides before a consonant too, and twice running: *j'veux*, *j't'aime*, *y'a*.
_ELISION = re.compile(r"(?:([CDJLMNSTYZ]|(?:JUS|LORS|PUIS|QUOI|QUEL|PRES)?QU)'(?!\1')){1,3}")
_CONTRACTION = re.compile(r"(?:'(?:S|D|LL|RE|VE)){1,2}$")
_DROPPED_G = re.compile(r"(?<=..IN)'$")
_REAL = (Finding.ACCEPTED, Finding.CONJUGATED, Finding.PROPER_NOUN)


def finding_of_form(language: Language, word: str) -> Finding:
    written = _PUNCTUATED.fullmatch(fold(tidy(without_emoji(word))))
    if written is None:
        return Finding.UNKNOWN
    if _is_form(language, written[1]):
        return Finding.ACCEPTED
    is_abbreviation = written[1] in word_list(language, Finding.ABBREVIATION)
    return Finding.ABBREVIATION if is_abbreviation else Finding.UNKNOWN


def first_listed_form(language: Language, word: str) -> str | None:
    """A form without its punctuation and elision. Hyphens can join any words, so only the first is given."""
    written = _PUNCTUATED.fullmatch(fold(tidy(without_emoji(word))))
    if written is None:
        return None
    spelling = written[1]
    if spelling in _extra_forms(language):
        return spelling
    elided = _ELISION.sub("", spelling, count=1) if language == Language.FR else _DROPPED_G.sub("G", spelling)
    candidates = (spelling.replace("-", ""), elided.replace("-", ""), *re.split("[-']", elided))
    return next((each for each in candidates if each and _is_listed(language, each)), None)


def _is_form(language: Language, spelling: str) -> bool:
    # Before its parts are tried, which may be words of their own.
    if _amended_answer(language, spelling) is False:
        return False
    if _is_listed(language, spelling):
        return True
    if language == Language.FR and (elision := _ELISION.match(spelling)):
        rest = spelling[elision.end() :]
        return (
            not rest
            or _is_listed(language, rest)
            or _is_listed(language, rest.removesuffix("'"))
            or _is_joined(language, rest)
        )
    if language == Language.EN:
        in_full = (_CONTRACTION.sub("", spelling), _DROPPED_G.sub("G", spelling))
        if any(_is_listed(language, each) for each in in_full):
            return True
    # A last apostrophe makes a possessive, or closes a quotation.
    return _is_listed(language, spelling.removesuffix("'")) or _is_joined(language, spelling)


def _is_joined(language: Language, spelling: str) -> bool:
    """Words with hyphens between them, as in *va-t-il* and *twenty-one*."""
    if language == Language.FR:
        spelling = spelling.replace("-T-", "-")
    return "-" in spelling and all(_is_form(language, part) for part in spelling.split("-"))


def _amended_answer(language: Language, spelling: str) -> bool | None:
    amendments, letters = amendments_in_force(), spelling.replace("-", "")
    # An apostrophe is dropped only from a word that has its own: *l'eau* is not `LEAU`.
    if "'" in letters and (spelling in _extra_forms(language) or not _ELISION.match(spelling)):
        letters = letters if _CONTRACTION.search(letters) else letters.replace("'", "")
    return amendments.counts_in_sentences(language, letters)


def _is_listed(language: Language, spelling: str) -> bool:
    if (answer := _amended_answer(language, spelling)) is not None:
        return answer
    if spelling in _extra_forms(language):
        return True
    letters = spelling.replace("-", "")
    if any(letters in word_list(language, finding) for finding in _REAL):
        return True
    return any(members(language, category).lemma_of(letters) for category in NAMES)


@cache
def _extra_forms(language: Language) -> frozenset[str]:
    """What the other lists leave out: words of one letter, and those with an apostrophe of their own."""
    return frozenset(files("ardoise_core.words").joinpath(language, EXTRA_FORMS).read_text("ascii").split())
