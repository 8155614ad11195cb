"""Checks that the finished lists hold whole families. A gap stops the build."""

from collections.abc import Iterable, Iterator, Mapping

from ardoise_core.engine.languages import Language
from ardoise_core.words import Category, letters_of, without_article
from tools.lexicon.categories.curation import CategoryCuration
from tools.lexicon.categories.french_grammar import Paradigms

Listed = Mapping[Category, Mapping[str, str]]
ANIMALS = (Category.ANIMAL, Category.MAMMAL)
GENDERED = (Category.JOB, Category.COLOUR, Category.NATIONALITY, *ANIMALS)


def missing_names(language: Language, listed: Listed, due: Mapping[Category, Iterable[str]]) -> Iterator[str]:
    """`due` holds what no rule may drop, such as every capital."""
    for category, names in due.items():
        for name in names:
            if without_article(language, name) not in listed[category]:
                yield f"{category}: {name}"


def missing_inflections(listed: Listed, paradigms: Paradigms, curation: CategoryCuration) -> Iterator[str]:
    """The plurals of every member, and the other gender of a curated one unless that is refused."""
    for category in GENDERED:
        members, refused = listed[category], set(map(letters_of, curation.refused[category]))
        for word in curation.accepted[category]:
            if category is not Category.COLOUR or word in paradigms.adjectives:
                others = set(map(letters_of, paradigms.genders.get(word, ()))) - refused
                yield from (f"{category}: {other}" for other in sorted(others) if other not in members)
        for lemma in sorted(set(members.values())):
            yield from (
                f"{category}: {form}" for form in paradigms.plurals.get(lemma, ()) if form not in members
            )
