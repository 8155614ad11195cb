"""Languages and nationalities."""

import re
from collections.abc import Iterator, Mapping

from ardoise_core.engine.languages import Language
from tools.lexicon.categories.registers import Registers

# CLDR's names for no language, an unknown one, and several.
NOT_LANGUAGES = frozenset({"zxx", "und", "mul", "mis", "root"})
VARIETIES = (re.compile(r"(\w+) (?:Chinese|Creole)"), re.compile(r"(?:chinois|créole) (\w+)"))
FRENCH_LANGUAGE = re.compile(r"(Langue|Dialecte) (?!de bois)")
# The Wiktionnaire names thousands of languages, and some are spelt like everyday words: *bateau*, *mare*.
LEAST_PER_MILLION, EVERYDAY_PER_MILLION = 0.1, 2


def languages(language: Language, registers: Registers, rates: Mapping[str, float]) -> Iterator[str]:
    for code, name in registers.languages(language).items():
        if code not in NOT_LANGUAGES:
            yield name.partition(" (")[0]
            # *Wu Chinese* is *Wu*, and *créole haïtien* is *haïtien*.
            yield from (found[1] for each in VARIETIES if (found := each.fullmatch(name)))
    if language is Language.FR:
        for word, (first, *_) in registers.wiktionary().items():
            is_known = LEAST_PER_MILLION <= rates.get(word, 0) < EVERYDAY_PER_MILLION
            if is_known and len(word) > 3 and FRENCH_LANGUAGE.match(first):
                yield word


def nationalities(language: Language, registers: Registers) -> Iterator[str]:
    for country in registers.countries():
        for demonym in country.demonyms[language]:
            # *Kittitian or Nevisian* is two.
            yield from filter(None, re.split(", | or | et |/", demonym.lower()))
