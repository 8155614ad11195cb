"""What real job titles show of English: the words that end one, and those that may begin one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from tools.lexicon.categories.english import Nouns

FEWEST_TITLES = 3
LEAST_PER_MILLION = 0.3
DOER = re.compile(r".{3,}(er|or|ist|ian|man)")


def trades_in(titles: list[str], nouns: Nouns, rates: Mapping[str, float]) -> Iterator[str]:
    """*Fitter* and *treasurer*, but not *dryer*, which is first of all a machine."""
    person = nouns.sense("person.1")
    for word, count in Counter(words[-1] for words in map(_words_of, titles) if words).items():
        if DOER.fullmatch(word) and word in rates and (count >= FEWEST_TITLES or word.endswith("ist")):
            senses = nouns.senses.get(word)
            if senses is None or person in nouns.kinds_of(senses[0]):
                yield word


def compounds_in(titles: list[str], rates: Mapping[str, float]) -> Iterator[str]:
    """The titles that are made of common words."""
    for words in map(_words_of, titles):
        if len(words) > 1 and all(rates.get(word, 0) >= LEAST_PER_MILLION for word in words[:-1]):
            yield " ".join(words)


def _words_of(title: str) -> list[str]:
    return re.findall("[a-z]+", title.lower())
