"""An answer as people type it on a sheet, brought to its words."""

import re
from collections.abc import Iterable

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold, tidy
from ardoise_core.words.emoji import without_emoji

# An article is followed by a space or an apostrophe, and by something else: *A-line* has none.
_ARTICLES = {
    Language.FR: re.compile(r"(?:(?:DE )?L(?:' ?| )|(?:DE LA|LES?|LA|UNE?|DES|DU) )(?=.)"),
    Language.EN: re.compile(r"(?:THE|AN?) (?=.)"),
}
# A phone ends a word with a full stop when the space bar is tapped twice.
_PHRASE = re.compile(r"[A-Z0-9][-A-Z0-9'.& ]*")
_WORD = re.compile(r"[A-Z0-9]+")
_STROKED = str.maketrans("ØŁĐ", "OLD")
_IN_FULL = {"ST": "SAINT", "STE": "SAINTE"}
_ASIDE = re.compile(r"""\([^()]*\)|·[\w·]*|["«»“”!?/]""")
_AND = {Language.FR: " et ", Language.EN: " and "}
_VERB_PARTICLES = {Language.FR: ("SE", "S"), Language.EN: ("TO",)}
_LINKS = frozenset({"OF", "THE", "AND", "DE", "DU", "DES", "D", "LA", "L", "ET"})


def without_article(language: Language, text: str) -> str:
    """`L'éléphant` is `ELEPHANT`, and `Formule 1` is `FORMULE1`. Empty for text that is not made of words."""
    return "".join(words_of(language, text))


def words_of(language: Language, text: str) -> list[str]:
    """The folded words after any article, with *St* in full."""
    # Most answers need no tidying, which would cost more than the look-up.
    if text.isalpha() and (letters := fold(text)).isascii() and letters.isalpha():
        return [letters]
    typed = tidy(text)
    phrase = fold(typed)
    if not phrase.isascii():
        phrase = phrase.translate(_STROKED)
    if not _PHRASE.fullmatch(phrase):
        return []
    # Read before folding, which would make an article of *dés*.
    article = _ARTICLES[language].match(typed.upper())
    return [_IN_FULL.get(word, word) for word in _WORD.findall(phrase, article.end() if article else 0)]


def words_meant(language: Language, text: str) -> list[str]:
    """As `words_of`, but `&` is read, and emoji, quotation marks and the *e* of *élu(e)* or *élu·e* are not.

    `words_of` cannot do this itself: the rules read it, and old records must replay.
    """
    words = words_of(language, text)
    if words and "&" not in text:
        return words
    plain = _ASIDE.sub(" ", without_emoji(text)).replace("&", _AND[language])
    meant = words_of(language, plain)
    # The rules took the first letter of this text as it stands, so its first word cannot be an article.
    return meant if words or "".join(meant)[:1] == fold(text.strip())[:1] else []


def without_particle(language: Language, words: list[str]) -> list[str]:
    """A verb as a dictionary files it: *se laver* under L, and *to run* under R."""
    return words[1:] if len(words) > 1 and words[0] in _VERB_PARTICLES[language] else words


def without_links(words: Iterable[str]) -> str:
    """One key for *République d'Inde* and *République de l'Inde*."""
    first, *others = words
    return first + "".join(word for word in others if word not in _LINKS)
