"""The English words that may begin a compound answer, such as *judo* in *judo coach*."""

from collections import Counter
from collections.abc import Iterable, Mapping

from ardoise_core.words import Category, letters_of
from ardoise_core.words.members import MANY_SPECIES, SPECIFIER
from tools.lexicon.categories.curation import CategoryCuration

# People work with all of these: *toy maker*, *dog groomer*, *judo coach*.
WORKED_WITH = (
    *(Category.OBJECT, Category.ANIMAL, Category.SPORT, Category.INSTRUMENT, Category.CLOTHING),
    Category.FRUIT_OR_VEGETABLE,
)
# Things are made for or of all these: *toe ring*, *snail shell*, *hockey net*.
QUALIFYING = {
    Category.JOB: WORKED_WITH,
    Category.OBJECT: (Category.ANIMAL, Category.BODY_PART, Category.SPORT),
}
SHORTEST = 3
FEWEST_SPECIES = 4


def qualifiers_of(
    category: Category, compounds: Iterable[tuple[str, ...]], curation: CategoryCuration
) -> set[str]:
    """What the category's known compounds have before their heads, and so may have before others."""
    never = set(map(letters_of, curation.qualifiers["never"]))
    words: set[str] = set()
    for compound in compounds:
        words.update(compound if category is Category.COLOUR else compound[:-1])
        # *High* would qualify anything, but *high school* does not.
        if len(compound) > 2 and compound[0] in never:
            words.add("".join(compound[:2]))
    for each in QUALIFYING.get(category, ()):
        words.update(letters_of(word) for word in curation.accepted[each] if word.isalpha())
    found = {word for word in words - never if len(word) >= SHORTEST and word.isalpha()}
    return found | set(map(letters_of, curation.qualifiers.get(category, ())))


def species_lines(
    animals: Iterable[tuple[str, ...]],
    lemmas: Mapping[str, str],
    nationalities: Iterable[tuple[str, ...]],
    curation: CategoryCuration,
) -> set[str]:
    """The animals among `lemmas` that have many species, and the words that may name one more."""
    counts = Counter(animal[-1] for animal in animals if len(animal) > 1 and animal[-1] in lemmas)
    heads = {lemmas[head] for head, count in counts.items() if count >= FEWEST_SPECIES}
    heads |= lemmas.keys() & set(map(letters_of, curation.species["many"]))
    heads -= set(map(letters_of, curation.species["single"]))
    specifiers = {
        *map(letters_of, curation.species["specifiers"]),
        *(each[0] for each in nationalities if len(each) == 1),
    }
    return {MANY_SPECIES + head for head in heads} | {SPECIFIER + word for word in specifiers}
