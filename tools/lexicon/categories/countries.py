"""Countries under their usual, official and variant names, and their capitals."""

import re
from collections.abc import Container, Iterator

from ardoise_core.engine.languages import Language
from tools.lexicon.categories.registers import Country, Registers

# Groupings, such as the European Union, and made-up regions for testing software.
NOT_COUNTRIES = frozenset({"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ", "AQ", "EA", "IC"})
# The register's French is not always the official wording, so the English name gives a second one.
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
FRENCH_CAPITAL = re.compile(r"(Ville (et )?)?capitale\b", re.IGNORECASE)


def names_by_country(language: Language, registers: Registers) -> Iterator[list[str]]:
    """The names of each country, the usual one first."""
    usual, english = registers.territories(language), {word.lower() for word in registers.cspell()}
    for country in registers.countries():
        if country.code not in NOT_COUNTRIES:
            # *Myanmar (Birmanie)* is two names.
            names = usual[country.code].rstrip(")").split(" (")
            names += [name.removeprefix("Îles ").removesuffix(" Islands") for name in names]
            names += _other_names(language, country, names[0], english)
            yield [name.replace("&", "and" if language is Language.EN else "et") for name in names]


def capitals(language: Language, registers: Registers) -> Iterator[str]:
    for country in registers.countries():
        yield from country.capitals
    if language is Language.FR:
        for word, senses in registers.wiktionary().items():
            if word[:1].isupper() and any(map(FRENCH_CAPITAL.match, senses[:2])):
                yield word


def _other_names(language: Language, country: Country, usual: str, english: Container[str]) -> Iterator[str]:
    common, official, *variants = country.names[language]
    yield from (name for name in (common, official) if "(" not in name)
    # The variants are also codes, and names in the country's own languages.
    for name in variants:
        words = re.findall(r"[\w']+", name.lower())
        if len(words) > 1 and "(" not in name and all(word in english for word in words):
            yield name
    form_of_state = country.names[Language.EN][1].partition(" of ")[0]
    if language is Language.FR and form_of_state in FRENCH_FORMS_OF_STATE:
        form = FRENCH_FORMS_OF_STATE[form_of_state]
        for name in dict.fromkeys([usual, common.partition(" (")[0]]):
            # Lists in alphabetical order have *Iran, République islamique d'*.
            yield from (f"{form} de {name}", f"{name} {form}")
