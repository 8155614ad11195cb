"""Whether an answer fits a category."""

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding, Verdict
from ardoise_core.words.compounds import english_head, french_head, is_amount, is_english, is_known
from ardoise_core.words.decency import is_decent
from ardoise_core.words.members import NAMES, TOWNS, Category, Members, members, members_of_any
from ardoise_core.words.phrases import without_links, without_particle, words_meant
from ardoise_core.words.shelf import word_list

LONGEST_PHRASE = 12
_WITHOUT_QUALIFIERS = NAMES | {Category.NATIONALITY}
# What may follow an English verb: *give up*, *ride a bike*.
_AFTER_A_VERB = frozenset(
    {"A", "ABOUT", "AFTER", "ALONG", "AN", "AROUND", "AT", "AWAY", "BACK", "BY", "DOWN", "FOR", "IN", "INTO"}
    | {"OFF", "ON", "OUT", "OVER", "THE", "THROUGH", "TO", "UP", "WITH"}
)
_IN_FULL = {"FT": "FORT", "MT": "MOUNT"}
_AFTER_A_TOWN = ("CITY", "TOWN")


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
    if category in TOWNS and language == Language.EN:
        return _town(words, listed)
    if category in _WITHOUT_QUALIFIERS:
        return None
    if category == Category.ADJECTIVE:
        return _compound_adjective(words, listed) if language == Language.EN else None
    # *Professeur de piano* is a *professeur*, but *pomme de pin* is a thing of its own.
    if language == Language.FR:
        head = french_head(words, listed, category)
        # An *officier de police* is not the verb *officier*.
        if head and category == Category.VERB and members_of_any(language).lemma_of(head):
            return None
    elif category == Category.VERB:
        head = _english_verb(words, listed)
    elif "OF" in words:
        head = _english_head_before_of(words, listed, category)
    else:
        head = english_head(words, listed, category)
    if not head or members_of_any(language).lemma_of(letters):
        return None
    # A rude qualifier earns no point: *chien de merde*.
    return head if is_decent(language, " ".join(word for word in words if word not in head)) else None


def _lemma_of(language: Language, words: list[str], category: str) -> str | None:
    letters, listed = "".join(words), members(language, category)
    if lemma := listed.lemma_of(letters):
        return lemma
    member = member_in(language, words, category)
    if member is None:
        return None
    # *Léa Rose* is another first name than *Léa*.
    return letters if category == Category.FIRST_NAME else listed.lemma_of_head(member)


def _town(words: list[str], listed: Members) -> str | None:
    """*Ft. Worth* is *Fort Worth*, and *Boise City* is *Boise*."""
    first, *others = words
    name = _IN_FULL.get(first, first) + "".join(others[:-1] if others[-1] in _AFTER_A_TOWN else others)
    return name if listed.lemma_of(name) else None


def _english_verb(words: list[str], listed: Members) -> str | None:
    is_phrase = words[1] in _AFTER_A_VERB and all(is_english(word, listed) for word in words[1:])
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
    if is_amount(before, category):
        return member_in(Language.EN, after, category)
    if not after or not all(is_english(word, listed) for word in after):
        return None
    if listed.lemma_of(before):
        return before
    return english_head(words[:place], listed, category) if place > 1 else None


def _reason(language: Language, letters: str) -> Finding:
    """Why a category refuses these letters."""
    if is_known(language, letters):
        return Finding.WRONG_CATEGORY
    return Finding.CONJUGATED if letters in word_list(language, Finding.CONJUGATED) else Finding.UNKNOWN
