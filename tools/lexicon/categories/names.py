"""First names and cities, from registers."""

import re
from collections.abc import Callable, Iterator, Mapping

from ardoise_core.engine.languages import Language
from ardoise_core.words import Category
from tools.lexicon.categories.registers import Registers, Town

IsEveryday = Callable[[str], bool]
"""Whether a name is also an everyday word. Registers hold people called *Lion* and villages called *Chat*."""

WELL_KNOWN_FIRST_NAMES = 600
WELL_KNOWN_RECENT_NAMES = 400
# Births in the United States: enough to list a name, and to list one that is also an everyday word.
FEWEST_BIRTHS = {Language.FR: 2_500, Language.EN: 500}
WELL_KNOWN_BIRTHS = 5_000
# And this many for each time that it is met in a million words, or it is mostly something else: *Texas*.
BIRTHS_PER_USE = 150
# Enough for a name that is met in English, and is in no dictionary: *Dermot*, *Haruka*.
FEWEST_BIRTHS_IN_PRINT = 50
# Wiktionary's names count from this rate in French text.
LEAST_PER_MILLION = 0.1
FRENCH_OPENINGS = {
    Category.FIRST_NAME: re.compile(r"Prénom\b|(Diminutif|Hypocoristique) (du prénom|de [A-ZÉ]|d’[A-ZÉ])"),
    Category.CITY: re.compile(r"(Grande |Ancienne |Plus grande )?(ville|métropole)\b", re.IGNORECASE),
}
# Players name small towns at home, and only large ones abroad.
HOME = {
    Language.FR: {"BE": 1_000, "CH": 1_000, "LU": 1_000, "FR": 40_000, "CA": 5_000},
    Language.EN: {"GB": 1_000, "IE": 1_000, "US": 8_000, "CA": 5_000, "AU": 5_000, "NZ": 3_000, "FR": 15_000},
}
ABROAD = 40_000
WELL_KNOWN_TOWN = {Language.FR: 10_000, Language.EN: 60_000}
WELL_KNOWN_ABROAD = 500_000
TRANSLATED_TOWN = 100_000
# People say *Boulogne* and *Stratford*.
SHORTENED_TOWN = 2_000
TOWN_LINK = re.compile(r"-(?:sur|sous|en|de|la|le|les|lès|on)-|[- ]upon[- ]")


def first_names(
    language: Language, registers: Registers, rates: Mapping[str, float], is_everyday: IsEveryday
) -> Iterator[str]:
    """An everyday word, or one of two letters, counts only as a well-known name."""
    births = {
        name: count
        for name, count in registers.american_births().items()
        if count >= BIRTHS_PER_USE * rates.get(name.lower(), 0)
    }
    if language is Language.FR:
        well_known = [name for names in registers.insee() for name in names[:WELL_KNOWN_FIRST_NAMES]]
        well_known += [name for names in registers.recent_insee() for name in names[:WELL_KNOWN_RECENT_NAMES]]
        # Two sources agree: *Amadou*, *Hermine*.
        definitions = registers.wiktionary()
        first_senses = (
            (name, definitions.get(name.title(), [""])[0]) for names in registers.insee() for name in names
        )
        well_known += [
            name for name, sense in first_senses if FRENCH_OPENINGS[Category.FIRST_NAME].match(sense)
        ]
    else:
        well_known = [name for names in registers.census() for name in names[:WELL_KNOWN_FIRST_NAMES]]
        well_known += [name for name, count in births.items() if count >= WELL_KNOWN_BIRTHS]
        # Two sources agree: *Herb*, *Rosy*.
        given = {name.lower() for name, count in births.items() if count >= FEWEST_BIRTHS[language]}
        well_known += [name for name in registers.names_corpus() if name.lower() in given]
    yield from well_known
    others = [
        *(name for names in (*registers.insee(), *registers.census()) for name in names),
        *registers.names_corpus(),
        *(name for name, count in births.items() if count >= FEWEST_BIRTHS[language]),
    ]
    yield from (name for name in others if len(name) > 2 and not is_everyday(name))


def first_names_in_print(registers: Registers, rates: Mapping[str, float]) -> Iterator[str]:
    """Names that are rare in the United States. Those in a dictionary are mostly places and surnames."""
    known = {word.lower() for word in (*registers.cspell(), *registers.wiktionary())}
    for name, count in registers.american_births().items():
        rate = rates.get(name.lower(), 0)
        is_given = count >= max(FEWEST_BIRTHS_IN_PRINT, BIRTHS_PER_USE * rate)
        if is_given and len(name) > 3 and rate >= LEAST_PER_MILLION and name.lower() not in known:
            yield name


def in_wiktionary(
    definitions: Mapping[str, list[str]], rates: Mapping[str, float], is_everyday: IsEveryday
) -> Iterator[tuple[Category, str]]:
    """French names that the registers lack, such as *Théophraste* and *Brunswick*."""
    for word, (first, *_) in definitions.items():
        if word.istitle() and len(word) > 2 and rates.get(word.lower(), 0) >= LEAST_PER_MILLION:
            for category, opening in FRENCH_OPENINGS.items():
                if opening.match(first) and not is_everyday(word):
                    yield category, word


def cities(
    language: Language, registers: Registers, is_everyday: IsEveryday, known: set[str]
) -> Iterator[str]:
    """`known` holds the language's proper nouns, which pick its own names out of a city's translations."""
    towns = [town for town in registers.towns() if town.people >= HOME[language].get(town.country, ABROAD)]
    for town in [*towns, *(registers.communes() if language is Language.FR else ())]:
        least = WELL_KNOWN_TOWN[language] if town.country in HOME[language] else WELL_KNOWN_ABROAD
        for name in _names_of(town, known):
            if len(name) > 2 and ((name == town.name and town.people >= least) or not is_everyday(name)):
                yield name


def _names_of(town: Town, known: set[str]) -> set[str]:
    names = {town.name}
    if town.country == "GB":
        names.add(town.name.removeprefix("Royal "))
    if town.people >= TRANSLATED_TOWN:
        names |= known.intersection(town.translations)
    if town.people >= SHORTENED_TOWN:
        names.add(TOWN_LINK.split(town.name)[0])
    return names
