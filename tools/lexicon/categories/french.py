"""French common nouns: a word belongs to a category when Wiktionary's definition begins by saying so.

*Gardon* is a « poisson osseux… », so it is an animal. *Escabeau* is a « siège… », and a *siège* is a
« meuble… », so it is an object.
"""

import re
import tomllib
from collections.abc import Iterator

from ardoise_core.words import Category
from ardoise_core.words.members import CATEGORIES, EXTRAS
from tools.lexicon.curation import CURATED

PREAMBLE = re.compile(
    r"(\(.*?\) |(une?|le|la|très|petite?s?|grande?s?|gros(se)?|longue|long|large|jeune|ancien(ne)?|toute?) "
    r"|l’"
    r"|des (\w+ )?(espèces|variétés) (de |d’)"
    r"|(sorte|espèce|genre|type|variété|synonyme|famille)s? (de |d’)"
    r"|(autre )?nom (\w+ ){0,2}?(de |d’|du |des |à |aux? )(plusieurs |divers(es)? |certaine?s )?)*"
)
WORD = re.compile(r"[\w-]+")
# Too many different things are defined by these words for a definition to inherit from theirs.
VAGUE = re.compile(
    r"partie|ensemble|action|chose|élément|système|forme|ligne|point|lieu|place|espace|fait|suite"
)
EVERYDAY_PER_MILLION = 3.0
LONGEST_COMPOUND = 4


def members_of(
    definitions: dict[str, list[str]], nouns: set[str], rates: dict[str, float]
) -> Iterator[tuple[Category, str]]:
    # Apart, so that a word of an extra category still inherits a category of the school.
    for among in (CATEGORIES - EXTRAS, EXTRAS):
        yield from _members_among(among, definitions, nouns, rates)


def _members_among(
    among: frozenset[Category], definitions: dict[str, list[str]], nouns: set[str], rates: dict[str, float]
) -> Iterator[tuple[Category, str]]:
    signs = tomllib.loads((CURATED / "fr" / "definitions.toml").read_text(encoding="utf-8"))
    heads = {Category(name): set(words.split()) for name, words in signs["heads"].items() if name in among}
    openings = {
        Category(name): re.compile(pattern) for name, pattern in signs["openings"].items() if name in among
    }

    def senses_of(word: str) -> list[str]:
        """Without their preambles. Only the first senses of an everyday word count."""
        senses = (sense.lower() for sense in definitions.get(word, ()))
        nominal = [sense for sense in senses if not sense.startswith(("relatif", "relative", "qui "))]
        count = 2 if rates.get(word, 0) >= EVERYDAY_PER_MILLION else 4
        return [PREAMBLE.sub("", sense, count=1) for sense in nominal[:count]]

    def categories_of(sense: str, depth: int) -> set[Category]:
        head = found[0] if (found := WORD.match(sense)) else ""
        said = {category for category, words in heads.items() if {head, head.removesuffix("s")} & words}
        said |= {category for category, opening in openings.items() if opening.match(sense)}
        if said or not depth or head not in nouns or VAGUE.fullmatch(head):
            return said
        inherited = (categories_of(first, depth - 1) for first in senses_of(head)[:1])
        return set().union(*inherited) - {Category.BODY_PART, Category.COLOUR, Category.SPORT, Category.JOB}

    for word in definitions:
        first, *others = word.replace("’", " ").split() or [""]
        if first in nouns and len(others) < LONGEST_COMPOUND:
            for sense in senses_of(word):
                for category in categories_of(sense, depth=1):
                    yield category, word
