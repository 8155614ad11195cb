"""The project's own lists for the categories, in `curated/`."""

import re
import tomllib
from dataclasses import dataclass
from itertools import product
from typing import Self

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.words import Category, Tier
from ardoise_core.words.members import NAMES
from ardoise_core.words.repertoire import Repertoire
from tools.lexicon.curation import CURATED


@dataclass(frozen=True)
class CategoryCuration:
    accepted: dict[Category, list[str]]
    refused: dict[Category, list[str]]
    """What the sources file under a category for a rare or figurative sense."""
    same: dict[Category, list[list[str]]]
    """Spellings of one word. The first gives the lemma."""
    irregular: list[list[str]]
    """A singular and its plurals."""
    qualifiers: dict[str, list[str]]
    """More words that may come before a category's members, and those that `never` may."""
    bound_heads: dict[str, list[str]]
    """The words that are members only after a qualifier."""
    species: dict[str, list[str]]
    """The `specifiers` that begin the names of species, and the animals that have `many` or a `single`."""
    repertoire: Repertoire

    @classmethod
    def of(cls, language: Language) -> Self:
        lists, answers = (
            tomllib.loads((CURATED / language / name).read_text(encoding="utf-8"))
            for name in ("categories.toml", "answers.toml")
        )
        return cls(
            {each: entries_of(f"{lists['accepted'].get(each, '')}\n{answers[each]}") for each in Category},
            {each: entries_of(lists["refused"].get(each, "")) for each in Category},
            {each: _groups(lists["same"].get(each if each in NAMES else "common", "")) for each in Category},
            _groups(lists["irregular"]),
            {name: entries_of(words) for name, words in lists.get("qualifiers", {}).items()},
            {name: entries_of(words) for name, words in lists.get("bound-heads", {}).items()},
            {name: entries_of(words) for name, words in lists.get("species", {}).items()},
            {each.value: _by_letter(answers[each]) for each in Category},
        )


def entries_of(text: str) -> list[str]:
    """`_` is a space, `{sea,sky}_blue` is two entries, and `#` begins a comment."""
    return [
        "".join(pieces).replace("_", " ")
        for entry in re.sub(r"#.*|\|", " ", text).split()
        for pieces in product(*(piece.split(",") for piece in re.split("[{}]", entry)))
    ]


def _groups(text: str) -> list[list[str]]:
    return [entry.split("=") for entry in entries_of(text)]


def _by_letter(text: str) -> dict[str, list[list[str]]]:
    letters: dict[str, list[list[str]]] = {}
    for line in text.splitlines():
        for tier, part in enumerate(line.split("|")):
            for answer in entries_of(part):
                letters.setdefault(fold(answer)[0], [[] for _ in Tier])[tier].append(answer)
    return letters
