"""Finds the member at the head of a phrase that is not listed: *judo coach*, *professeur de piano*."""

import re
from functools import cache
from importlib.resources import files

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words.members import Category, Members, members, members_of_any
from ardoise_core.words.shelf import word_list

MODIFIERS = "modifiers.txt"
"""The English nouns that may begin a member of any category of `MODIFIED`: *theme park manager*."""
MODIFIED = frozenset({Category.JOB, Category.OBJECT, Category.CLOTHING})

# Words that link a French phrase. No word list has those of one letter: *sac à dos*, *tir à l'arc*.
_LINKS = frozenset({"A", "D", "L", "DE", "DU", "DES", "AU", "EN"})
# The same in English: *English as a foreign language teacher*, *knight's helmet*, *box of Q-tips*.
_ENGLISH_LINKS = frozenset({"A", "S", "Q", "T", "X"})
# *Animateur 3D*, *marché du CO2*.
_FIGURE = re.compile("[A-Z]{0,2}[0-9]+[A-Z]?")
# What may come before a French member.
_OPENINGS = {
    Category.OBJECT: re.compile("(PAIRE DE?|MINI) "),
    Category.CLOTHING: re.compile("(PAIRE DE?|MINI) "),
    Category.ANIMAL: re.compile("BEBE "),
    Category.MAMMAL: re.compile("BEBE "),
    Category.JOB: re.compile("(AUTO|CO|CYBER|ECO|MICRO|SOUS|VICE|WEB) "),
    Category.FRUIT_OR_VEGETABLE: re.compile("(BOTTE|BRIN|COSSE|EPI|GOUSSE|GRAINE|GRAPPE|POUSSE|TETE)S? DE? "),
}
_TOYS = frozenset({"TOY", "PLUSH", "MODEL"})
_AMOUNTS = frozenset({"BUNCH", "DECK", "PAIR", "PIECE", "SET"})
_AS_PICKED = frozenset({"BULB", "CLOVE", "CLUSTER", "EAR", "HEAD", "SPRIG", "STALK", "STICK", "STRING"})
# After any word, these name a species: *long-eared owl*, *melon-headed whale*.
_MARKING = re.compile(
    "(BACK|BAND|BARR|BEAK|BELLI|BILL|BREAST|BROW|CAPP|CHEEK|CHEST|CHINN|CLAW|COAT|COLLAR|CREST|CROWN|EAR|EY|FAC"
    "|FINN|FOOT|FRONT|HAIR|HAND|HEAD|HOOD|HORN|HUMP|LEGG|LIN|LIPP|MANTL|MOUTH|NAP|NECK|NOS|PLUM|RING|RUMP|SCAL"
    "|SHELL|SHOULDER|SID|SNOUT|SPIN|SPOTT|STRIP|TAIL|THIGH|THROAT|TIPP|TO|TONGU|TOOTH|TUFT|VENT|WHISKER|WING)ED"
    "|HUMP"
)
# Their breeds are named after places, but not after colours: *Icelandic horse*, *Serbian hound*.
_BRED = re.compile(
    "(ANGUS|BULLDOG|CATTLE|CATTLEDOG|CHICKEN|COB|GOAT|GREYHOUND|HEREFORD|HOLSTEIN|HORSE|HOUND|MOUNTAINDOG"
    "|POINTER|RETRIEVER|SETTER|SHEEP|SHEEPDOG|SHEPHERD|SHEPHERDDOG|SPANIEL|TERRIER)S?|PONY|PONIES"
)
# Before an animal, these make an insult and never a species.
_FAITHS = re.compile("(BUDDHIST|CATHOLIC|CHRISTIAN|HINDU|ISLAMIC|JEW|JEWISH|MOSLEM|MUSLIM|PROTESTANT|SIKH)S?")


def french_head(words: list[str], listed: Members, category: str) -> str | None:
    """A member, then any words that are spelt right. A few words may come first: *paire de*, *éco*."""
    if head := _french_member_first(words, listed):
        return head
    phrase = " ".join(words)
    if category in _OPENINGS and (opening := _OPENINGS[Category(category)].match(phrase)):
        rest = phrase[opening.end() :].split()
        return whole if listed.lemma_of(whole := "".join(rest)) else _french_member_first(rest, listed)
    # A title borrowed from English has its head last: *BIM manager*.
    is_borrowed = listed.is_bound_head(words[-1]) and all(map(listed.may_follow, words[:-1]))
    return words[-1] if is_borrowed else None


def english_head(words: list[str], listed: Members, category: str) -> str | None:
    """A qualifier of the category, any words that are spelt right, then a member.

    The first word gives the letter: if any could lead, *big dog* would count for B.
    """
    # A *toy soldier* is a *toy*.
    if category == Category.OBJECT and words[0] in _TOYS and _is_only_elsewhere("".join(words[1:]), listed):
        return words[0]
    is_qualified = _may_lead(words, listed, category)
    if not is_qualified and not _is_modified(words, category):
        return None
    # A *kitchen hand* has a job, but any noun and *hand* do not make one.
    lemma_of = listed.lemma_of_head if is_qualified else listed.lemma_of
    for length in range(1, len(words)):
        if lemma_of(head := "".join(words[length:])):
            return head
        # A *chilli hot dog* is no *dog*.
        if _is_only_elsewhere(head, listed) or not is_english(words[length], listed):
            break
    return None


def is_amount(letters: str, category: str) -> bool:
    """Whether the member comes after these letters and *of*: *pair of socks*, *head of lettuce*."""
    return letters in _AMOUNTS or (category == Category.FRUIT_OR_VEGETABLE and letters in _AS_PICKED)


def is_english(word: str, listed: Members) -> bool:
    return word in _ENGLISH_LINKS or listed.may_follow(word) or is_known(Language.EN, word)


def is_known(language: Language, letters: str) -> bool:
    return (
        letters in word_list(language, Finding.ACCEPTED)
        or members_of_any(language).lemma_of(letters) is not None
        or letters in word_list(language, Finding.PROPER_NOUN)
    )


def _french_member_first(words: list[str], listed: Members) -> str | None:
    for length in range(len(words) - 1, 0, -1):
        if listed.lemma_of(head := "".join(words[:length])):
            return head if all(_is_french(word, listed) for word in words[length:]) else None
    return None


def _may_lead(words: list[str], listed: Members, category: str) -> bool:
    first, second = words[:2]
    # *Sticker book* may answer for S, since *sticker* is an object too.
    if any(listed.lemma_of(each) or listed.may_follow(each) for each in (first, first + second)):
        return True
    if category == Category.JOB:
        # A *bonds trader* is a *bond trader*.
        return listed.may_follow(first.removesuffix("S"))
    return category in (Category.ANIMAL, Category.MAMMAL) and _names_a_species(words, listed)


def _names_a_species(words: list[str], listed: Members) -> bool:
    """There is a *black carp*, a *Ural owl* and a *Darwin's frog*, but no *blue giraffe* or *Zoe frog*."""
    first, second = words[:2]
    if _FAITHS.fullmatch(first):
        return False
    if _MARKING.fullmatch(second) and is_known(Language.EN, first):
        return True
    has_many_species = listed.has_many_species(words[-1])
    if has_many_species and listed.is_specifier(first):
        return True
    is_bred = _BRED.fullmatch(words[-1]) or _BRED.fullmatch("".join(words[-2:]))
    if not has_many_species and not is_bred:
        return False
    is_name = first in word_list(Language.EN, Finding.PROPER_NOUN)
    is_first_name = members(Language.EN, Category.FIRST_NAME).lemma_of(first) is not None
    if second == "S":
        return has_many_species and (is_name or is_first_name)
    return is_name and not is_first_name


def _is_modified(words: list[str], category: str) -> bool:
    """A *law suit* is a *lawsuit*, and nothing to wear."""
    is_led = category in MODIFIED and words[0] in _modifiers()
    return is_led and "".join(words) not in word_list(Language.EN, Finding.ACCEPTED)


def _is_only_elsewhere(letters: str, listed: Members) -> bool:
    return members_of_any(Language.EN).lemma_of(letters) is not None and listed.lemma_of(letters) is None


def _is_french(word: str, listed: Members) -> bool:
    return (
        word in _LINKS
        or _FIGURE.fullmatch(word) is not None
        or listed.may_follow(word)
        or listed.lemma_of(word) is not None
        or is_known(Language.FR, word)
        or word in word_list(Language.FR, Finding.ABBREVIATION)
    )


@cache
def _modifiers() -> frozenset[str]:
    return frozenset(files("ardoise_core.words").joinpath(Language.EN, MODIFIERS).read_text("ascii").split())
