"""Countries under their usual, official and variant names, and their capitals."""

import re
from collections.abc import Container, Iterator
from itertools import product

from ardoise_core.engine.languages import Language
from tools.lexicon.categories.registers import Country, Registers

# Groupings, such as the European Union, and made-up regions for testing software.
NOT_COUNTRIES = frozenset({"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ", "AQ", "EA", "IC"})
# The register's wording is not the only one in use, so the form of state in the English name gives another.
FRENCH_FORMS_OF_STATE = {
    "Republic": "République",
    "Federal Republic": "République fédérale",
    "Islamic Republic": "République islamique",
    "Democratic Republic": "République démocratique",
    "People's Republic": "République populaire",
    "United Republic": "République unie",
    "Kingdom": "Royaume",
    "Principality": "Principauté",
    "Grand Duchy": "Grand-Duché",
    "Sultanate": "Sultanat",
    "State": "État",
}
# Lists in alphabetical order turn these round: *Russie, Fédération de*.
FORMAL_NAME = re.compile(
    r"((?:Républi|Republic|Fédération|Royaume|Kingdom|État |State ).*?) (?:de |du |des |d'|of )(.+)"
)
FRENCH_CAPITAL = re.compile(r"(Ville (et )?)?capitale\b", re.IGNORECASE)
SEAT = re.compile("province|région|[Éé]tat d|économique|historique|ancien|royaume d|empire|duché d")


def names_by_country(language: Language, registers: Registers) -> Iterator[list[str]]:
    """The names of each country, the usual one first."""
    usual, english = registers.territories(language), {word.lower() for word in registers.cspell()}
    for country in registers.countries():
        if country.code not in NOT_COUNTRIES:
            # *Myanmar (Birmanie)* is two names.
            names = usual[country.code].rstrip(")").split(" (")
            names += [name.removeprefix("Îles ").removesuffix(" Islands") for name in names]
            names += _other_names(language, country, names[0], english)
            names += [f"{turned[2]} {turned[1]}" for turned in map(FORMAL_NAME.fullmatch, names) if turned]
            yield [name.replace("&", "and" if language is Language.EN else "et") for name in names]


def capitals(language: Language, registers: Registers) -> Iterator[str]:
    for country in registers.countries():
        yield from country.capitals
    if language is Language.FR:
        for word, senses in registers.wiktionary().items():
            if word[:1].isupper() and any(map(FRENCH_CAPITAL.match, senses[:2])):
                yield word


def national_capitals(language: Language, registers: Registers) -> Iterator[str]:
    """As `capitals`, without those of regions and of former states."""
    for country in registers.countries():
        yield from country.capitals
    if language is Language.FR:
        lands = "|".join(re.escape(name) for name in registers.territories(language).values())
        of_a_country = re.compile(rf"(Ville (et )?)?[Cc]apitale [^,.A-ZÉ]{{0,45}}({lands})(?![\w-])")
        for word, senses in registers.wiktionary().items():
            if word[:1].isupper() and of_a_country.match(senses[0]) and not SEAT.search(senses[0][:60]):
                yield word


def _other_names(language: Language, country: Country, usual: str, english: Container[str]) -> Iterator[str]:
    common, official, *variants = country.names[language]
    yield from (name for name in (common, official) if "(" not in name)
    # The variants are also codes, and names in the country's own languages.
    for name in variants:
        words = re.findall(r"[\w']+", name.lower())
        if len(words) > 1 and "(" not in name and all(word in english for word in words):
            yield name
    in_english = country.names[Language.EN][1]
    form_of_state = in_english.partition(" of ")[0]
    forms = {form_of_state} & FRENCH_FORMS_OF_STATE.keys() | (
        {"Republic"} if "Republic" in in_english else set()
    )
    for form, name in product(sorted(forms), (usual, common.partition(" (")[0])):
        yield f"{FRENCH_FORMS_OF_STATE[form]} de {name}" if language is Language.FR else f"{form} of {name}"
