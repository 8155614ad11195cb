"""A compact list of forms and their lemmas, for categories whose members inflect alike.

A line holds the words that take the same endings: `X:SE,SES,X:aJOYEUaPEUREUbIEU`. First comes the lemma's
ending, then those of the forms, then the stems. Each stem begins with a small letter, which says how many
letters it shares with the stem before it: `a` for none, `b` for one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

SHARED_LETTERS = ascii_lowercase

_STEM = re.compile("([a-z])([^a-z]*)")


class Stems:
    """A look-up tries each way to cut a form in two, so the forms are never written out."""

    __slots__ = ("_by_ending",)

    def __init__(self, lines: Iterable[str]) -> None:
        self._by_ending: defaultdict[str, list[tuple[frozenset[str], str]]] = defaultdict(list)
        for line in lines:
            lemma_ending, endings, packed = line.split(":")
            stems = frozenset(_unpacked(packed))
            for ending in endings.split(","):
                self._by_ending[ending].append((stems, lemma_ending))

    def __iter__(self) -> Iterator[str]:
        """Every form, in no order."""
        for ending, groups in self._by_ending.items():
            yield from (stem + ending for stems, _ in groups for stem in stems)

    def lemma_of(self, form: str) -> str | None:
        for cut in range(len(form), -1, -1):
            for stems, lemma_ending in self._by_ending.get(form[cut:], ()):
                if form[:cut] in stems:
                    return form[:cut] + lemma_ending
        return None


def _unpacked(packed: str) -> Iterator[str]:
    stem = ""
    for shared, rest in _STEM.findall(packed):
        stem = stem[: SHARED_LETTERS.index(shared)] + rest
        yield stem
