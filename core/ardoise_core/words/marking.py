"""Whether an answer fits a category."""

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding, Verdict
from ardoise_core.words.members import NAMES, Category, Members, members, members_of_any
from ardoise_core.words.phrases import without_links, without_particle, words_meant
from ardoise_core.words.shelf import word_list

LONGEST_PHRASE = 8
# Words that link a French phrase. No word list has those of one letter: *sac à dos*, *tir à l'arc*.
_LINKS = frozenset({"A", "D", "L", "DE", "DU", "DES", "AU", "EN"})
# The same in English: *English as a foreign language teacher*, *knight's helmet*, *box of Q-tips*.
_ENGLISH_LINKS = frozenset({"A", "S", "Q", "T", "X"})
_IN_PAIRS = (Category.OBJECT, Category.CLOTHING)
_TOYS = frozenset({"TOY", "PLUSH", "MODEL"})
_AMOUNTS = frozenset({"BUNCH", "DECK", "PAIR", "PIECE", "SET"})
_WITHOUT_QUALIFIERS = NAMES | {Category.NATIONALITY}
# What may follow an English verb: *give up*, *ride a bike*.
_AFTER_A_VERB = frozenset(
    {"A", "ABOUT", "AFTER", "ALONG", "AN", "AROUND", "AT", "AWAY", "BACK", "BY", "DOWN", "FOR", "IN", "INTO"}
    | {"OFF", "ON", "OUT", "OVER", "THE", "THROUGH", "TO", "UP", "WITH"}
)
# After any word, these name a species: *long-eared owl*, *melon-headed whale*.
_MARKINGS = frozenset(
    {
        "BACKED",
        "BEAKED",
        "BELLIED",
        "BILLED",
        "BREASTED",
        "CRESTED",
        "CROWNED",
        "EARED",
        "EYED",
        "FACED",
        "FINNED",
    }
    | {
        "FOOTED",
        "HAIRED",
        "HEADED",
        "HORNED",
        "HUMPED",
        "LEGGED",
        "NECKED",
        "NOSED",
        "SIDED",
        "TAILED",
        "THROATED",
    }
    | {"TOED", "TOOTHED", "WINGED"}
)


def mark(language: Language, answer: str, category: str) -> Verdict:
    words = words_meant(language, answer)
    if lemma := _lemma_of(language, words, category):
        return Verdict(answer, Finding.ACCEPTED, category, lemma)
    return Verdict(answer, _reason(language, "".join(words)), category)


def categories(language: Language, word: str) -> tuple[str, ...]:
    """The categories that accept this word, in the order of the ladder."""
    words = words_meant(language, word)
    return tuple(category.value for category in Category if _lemma_of(language, words, category))


def member_in(language: Language, words: list[str], category: str) -> str | None:
    """The listed form that makes these words a right answer, without its qualifiers."""
    if category == Category.VERB:
        words = without_particle(language, words)
    letters, listed = "".join(words), members(language, category)
    if listed.lemma_of(letters):
        return letters
    if category == Category.COUNTRY and words and listed.lemma_of(key := without_links(words)):
        return key
    if not 1 < len(words) <= LONGEST_PHRASE:
        return None
    if category == Category.FIRST_NAME:
        return words[0] if len(words) == 2 and all(map(listed.lemma_of, words)) else None
    if category in _WITHOUT_QUALIFIERS:
        return None
    if category == Category.ADJECTIVE:
        return _compound_adjective(words, listed) if language == Language.EN else None
    # *Professeur de piano* is a *professeur*, but *pomme de pin* is a thing of its own.
    if language == Language.FR:
        head = _french_head(words, listed, category)
        # An *officier de police* is not the verb *officier*.
        if head and category == Category.VERB and members_of_any(language).lemma_of(head):
            return None
    elif category == Category.VERB:
        head = _english_verb(words, listed)
    elif "OF" in words:
        head = _english_head_before_of(words, listed, category)
    else:
        head = _english_head(words, listed, category)
    return head if head and not members_of_any(language).lemma_of(letters) else None


def _lemma_of(language: Language, words: list[str], category: str) -> str | None:
    letters, listed = "".join(words), members(language, category)
    if lemma := listed.lemma_of(letters):
        return lemma
    member = member_in(language, words, category)
    if member is None:
        return None
    # *Léa Rose* is another first name than *Léa*.
    return letters if category == Category.FIRST_NAME else listed.lemma_of_head(member)


def _french_head(words: list[str], listed: Members, category: str) -> str | None:
    """A member, then any words that are spelt right. A thing may come after *paire de*."""
    is_pair = category in _IN_PAIRS and words[0] == "PAIRE" and words[1] in ("DE", "D")
    if is_pair and listed.lemma_of(paired := "".join(words[2:])):
        return paired
    for length in range(len(words) - 1, 0, -1):
        if listed.lemma_of(head := "".join(words[:length])):
            return head if all(_is_french(word, listed) for word in words[length:]) else None
    return None


def _english_head(words: list[str], listed: Members, category: str) -> str | None:
    """A qualifier of the category, any words that are spelt right, then a member.

    The first word gives the letter: if any could lead, *big dog* would count for B.
    """
    # A *toy soldier* is a *toy*.
    if category == Category.OBJECT and words[0] in _TOYS and _is_only_elsewhere("".join(words[1:]), listed):
        return words[0]
    if not _may_lead(words, listed, category):
        return None
    for length in range(1, len(words)):
        if listed.lemma_of_head(head := "".join(words[length:])):
            return head
        # A *chilli hot dog* is no *dog*.
        if _is_only_elsewhere(head, listed) or not _is_english(words[length], listed):
            break
    return None


def _may_lead(words: list[str], listed: Members, category: str) -> bool:
    first, second = words[:2]
    # *Sticker book* may answer for S, since *sticker* is an object too.
    if listed.lemma_of(first) or listed.may_follow(first) or listed.may_follow(first + second):
        return True
    if category == Category.JOB:
        # A *bonds trader* is a *bond trader*.
        return listed.may_follow(first.removesuffix("S"))
    is_species = category in (Category.ANIMAL, Category.MAMMAL) and second in _MARKINGS
    return is_species and _is_known(Language.EN, first)


def _english_verb(words: list[str], listed: Members) -> str | None:
    is_phrase = words[1] in _AFTER_A_VERB and all(_is_english(word, listed) for word in words[1:])
    return words[0] if is_phrase and listed.lemma_of(words[0]) else None


def _compound_adjective(words: list[str], listed: Members) -> str | None:
    """An adjective and a participle: *well-groomed*, *slow-moving*."""
    if len(words) != 2 or not words[1].endswith(("ED", "ING")):
        return None
    return words[1] if all(map(listed.lemma_of, words)) else None


def _english_head_before_of(words: list[str], listed: Members, category: str) -> str | None:
    """*Bottle of glue* is a *bottle*, and *pair of socks* is *socks*."""
    place = words.index("OF")
    before, after = "".join(words[:place]), words[place + 1 :]
    if before in _AMOUNTS:
        return member_in(Language.EN, after, category)
    if not after or not all(_is_english(word, listed) for word in after):
        return None
    if listed.lemma_of(before):
        return before
    return _english_head(words[:place], listed, category) if place > 1 else None


def _is_only_elsewhere(letters: str, listed: Members) -> bool:
    return members_of_any(Language.EN).lemma_of(letters) is not None and listed.lemma_of(letters) is None


def _is_english(word: str, listed: Members) -> bool:
    return word in _ENGLISH_LINKS or listed.may_follow(word) or _is_known(Language.EN, word)


def _is_french(word: str, listed: Members) -> bool:
    return (
        word in _LINKS
        or word.isdigit()
        or listed.may_follow(word)
        or listed.lemma_of(word) is not None
        or _is_known(Language.FR, word)
        or word in word_list(Language.FR, Finding.ABBREVIATION)
    )


def _reason(language: Language, letters: str) -> Finding:
    """Why a category refuses these letters."""
    if _is_known(language, letters):
        return Finding.WRONG_CATEGORY
    return Finding.CONJUGATED if letters in word_list(language, Finding.CONJUGATED) else Finding.UNKNOWN


def _is_known(language: Language, letters: str) -> bool:
    return (
        letters in word_list(language, Finding.ACCEPTED)
        or members_of_any(language).lemma_of(letters) is not None
        or letters in word_list(language, Finding.PROPER_NOUN)
    )
