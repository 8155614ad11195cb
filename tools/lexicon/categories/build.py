"""Gathers a language's categories from the sources and the curated lists, and writes them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ardoise_core.engine.languages import Language
from ardoise_core.words import Category, letters_of, without_article
from ardoise_core.words.compounds import MODIFIERS
from ardoise_core.words.members import EXTRAS, members_name
from ardoise_core.words.repertoire import ANSWERS_NAME
from tools.lexicon.categories import (
    countries,
    english,
    families,
    french,
    job_titles,
    modifiers,
    names,
    peoples,
    translations,
    word_classes,
)
from tools.lexicon.categories.curation import CategoryCuration
from tools.lexicon.categories.french_grammar import Paradigms, paradigms_of
from tools.lexicon.categories.inflection import Inflector
from tools.lexicon.categories.listing import RIVALS, lemmas_by_category, text_of
from tools.lexicon.categories.registers import Registers
from tools.lexicon.curation import Gaps
from tools.lexicon.french import NAMES
from tools.lexicon.packing import pack_stems
from tools.lexicon.sources import Sources
from tools.lexicon.wordnet import WordNet

# Their curated members count as everyday words, however rare in print: *girafe*, *anorak*.
LIVING_AND_WORN = (Category.ANIMAL, Category.FRUIT_OR_VEGETABLE, Category.CLOTHING)
# *Viens* is a commune and *Sera* a first name, but nobody means them.
EVERYDAY_VERB_PER_MILLION = 8


class Findings(NamedTuple):
    """What a language's own dictionaries give."""

    members: Iterable[tuple[Category, str]]
    everyday: set[str]
    proper_nouns: set[str]
    irregular: list[list[str]]
    paradigms: Paradigms
    models: dict[Category, set[str]]
    """Compounds that are not listed, but whose first words may begin others."""


def build_categories(
    language: Language, sources: Sources, registers: Registers, playable: set[str], folder: Path
) -> None:
    findings = (_french if language is Language.FR else _english)(sources, registers)
    curation = _with_countries(CategoryCuration.of(language), countries.names_by_country(language, registers))
    capitals = [name for name in countries.capitals(language, registers) if without_article(language, name)]
    found: defaultdict[Category, set[str]] = defaultdict(set)
    for category, word in chain(findings.members, _names(language, sources, registers, findings, curation)):
        found[category].add(word)
    curation.accepted[Category.CITY].extend(capitals)
    seats = countries.national_capitals(language, registers)
    curation.accepted[Category.CAPITAL].extend(name for name in seats if without_article(language, name))
    curation.accepted[Category.CITY].extend(curation.accepted[Category.CAPITAL])
    found[Category.LANGUAGE].update(peoples.languages(language, registers, sources.wordfreq(language)))
    found[Category.NATIONALITY].update(peoples.nationalities(language, registers))

    irregular: defaultdict[str, list[str]] = defaultdict(list)
    for singular, *plurals in [*findings.irregular, *curation.irregular]:
        irregular[letters_of(singular)] += map(letters_of, plurals)
    inflector = Inflector(language, playable, irregular, findings.paradigms)
    listed = lemmas_by_category(language, found, curation, inflector, findings.models)
    listed |= _word_classes(language, sources, registers, playable, curation, findings.paradigms)
    sovereign = [each.names[language][0] for each in registers.countries() if each.is_independent]
    due = {Category.CITY: capitals, Category.COUNTRY: [name for name in sovereign if "(" not in name]}
    gaps = [
        *families.missing_names(language, listed, due),
        *families.missing_inflections(listed, findings.paradigms, curation),
    ]
    if gaps:
        raise Gaps(f"The categories of {language} lack:", gaps)
    for category in Category:
        text = (pack_stems if category in EXTRAS else text_of)(listed[category])
        (folder / members_name(category)).write_bytes(text.encode("ascii"))
        count = len({lemma for lemma in listed[category].values() if lemma.isalnum()})
        print(f"{language}/{members_name(category)}: {count:,} words")
    (folder / ANSWERS_NAME).write_bytes(json.dumps(curation.repertoire, ensure_ascii=False).encode() + b"\n")
    if language is Language.EN:
        texts = sources.wordnet()
        nouns = english.Nouns(texts, registers.noun_index())
        words = sorted(modifiers.modifiers_in(WordNet(texts), nouns, sources.wordfreq(), playable))
        (folder / MODIFIERS).write_bytes("".join(f"{word}\n" for word in words).encode("ascii"))
        print(f"{language}/{MODIFIERS}: {len(words):,} words")


def _word_classes(
    language: Language,
    sources: Sources,
    registers: Registers,
    playable: set[str],
    curation: CategoryCuration,
    paradigms: Paradigms,
) -> dict[Category, dict[str, str]]:
    rates = sources.wordfreq(language)
    if language is Language.FR:
        forms = sources.french_forms()
        verbs = word_classes.french_verbs(forms, rates)
        adjectives = word_classes.french_adjectives(forms, sources.lexique(), registers.wiktionary(), rates)
    else:
        wordnet = WordNet(sources.wordnet())
        things = {word for each in RIVALS for word in map(str.lower, curation.accepted[each])}
        verbs = word_classes.english_verbs(wordnet, curation.accepted[Category.VERB], things, playable, rates)
        adjectives = word_classes.english_adjectives(wordnet, things, playable, rates)
    for word in curation.accepted[Category.ADJECTIVE]:
        singulars = set(map(letters_of, (word, *paradigms.genders.get(word, ()))))
        plurals = (paradigms.plurals.get(singular, ()) for singular in singulars)
        adjectives.setdefault(letters_of(word), singulars.union(*plurals))
    for word in map(letters_of, curation.accepted[Category.VERB]):
        verbs.setdefault(word, {word})
    listed = {}
    for category, found in ((Category.VERB, verbs), (Category.ADJECTIVE, adjectives)):
        refused = set(map(letters_of, curation.refused[category]))
        lemmas = word_classes.lemmas_of({lemma: found[lemma] for lemma in found.keys() - refused})
        listed[category] = {form: lemma for form, lemma in lemmas.items() if form not in refused}
    return listed


def _with_countries(curation: CategoryCuration, registered: Iterable[list[str]]) -> CategoryCuration:
    """All the names of a country are one answer, whose lemma is the curated one if there is one."""
    curated = curation.same[Category.COUNTRY]
    lemmas = {letters_of(name): first for first, *others in curated for name in others}
    groups = [[lemmas.get(letters_of(names[0]), names[0]), *names] for names in registered]
    return replace(curation, same=curation.same | {Category.COUNTRY: [*groups, *curated]})


def _names(
    language: Language,
    sources: Sources,
    registers: Registers,
    findings: Findings,
    curation: CategoryCuration,
) -> Iterator[tuple[Category, str]]:
    lands = {
        without_article(language, name)
        for name in chain(curation.accepted[Category.COUNTRY], *curation.same[Category.COUNTRY])
    }
    everyday = set(map(letters_of, findings.everyday)) | lands
    everyday.update(letters_of(word) for each in LIVING_AND_WORN for word in curation.accepted[each])

    def is_everyday(name: str) -> bool:
        return without_article(language, name) in everyday

    rates = sources.wordfreq(language)
    for name in names.first_names(language, registers, rates, is_everyday):
        yield Category.FIRST_NAME, name
    # The towns called *Brazil* and *Lebanon* are left out. City-states come with the capitals.
    for name in names.cities(language, registers, is_everyday, findings.proper_nouns):
        if letters_of(name) not in lands:
            yield Category.CITY, name
    if language is Language.FR:
        yield from names.in_wiktionary(registers.wiktionary(), rates, is_everyday)
    else:
        yield from ((Category.FIRST_NAME, name) for name in names.first_names_in_print(registers, rates))
        # It has the first names of other countries too, which count if they are met in English: *Nils*.
        found = names.in_wiktionary(registers.wiktionary(), rates, is_everyday)
        yield from ((category, name) for category, name in found if category is Category.FIRST_NAME)


def _french(sources: Sources, registers: Registers) -> Findings:
    nouns, proper_nouns, everyday = set(), set(), set()
    for form in sources.french_forms():
        if form.tags & NAMES:
            proper_nouns.add(form.text)
        elif "nom" in form.tags and form.text.islower():
            nouns.add(form.text)
    rates: defaultdict[str, float] = defaultdict(float)
    for row in sources.lexique():
        rate = float(row["10_freqlivres"].replace(",", "."))
        if row["4_cgram"] != "VER" or row["1_ortho"] == row["3_lemme"]:
            rates[row["1_ortho"]] += rate
        elif rate >= EVERYDAY_VERB_PER_MILLION:
            everyday.add(row["1_ortho"])
    everyday.update(word for word, rate in rates.items() if rate >= 1)
    senses = english.senses_by_category(english.Nouns(sources.wordnet(), registers.noun_index()))
    members = [
        *french.members_of(registers.wiktionary(), nouns, rates),
        *translations.members_of(registers.french_wordnets(), senses, nouns),
    ]
    return Findings(members, everyday, proper_nouns, [], paradigms_of(sources.french_forms()), {})


def _english(sources: Sources, registers: Registers) -> Findings:
    texts, lists = sources.wordnet(), sources.scowl()
    everyday, proper_nouns = set(), set()
    for name, words in lists.items():
        kind, size = name.partition("-")[2].split(".")
        if kind in ("upper", "proper-names"):
            proper_nouns.update(words)
        elif kind == "words" and int(size) <= 35:
            everyday.update(words)
    nouns, rates, titles = (
        english.Nouns(texts, registers.noun_index()),
        sources.wordfreq(),
        registers.job_titles(),
    )
    members = [
        *english.members_of(nouns, rates),
        *((Category.JOB, trade) for trade in job_titles.trades_in(titles, nouns, rates)),
    ]
    irregular = [[lemma, plural] for plural, lemma, *_ in map(str.split, texts["noun.exc"].splitlines())]
    models = {Category.JOB: set(job_titles.compounds_in(titles, rates))}
    return Findings(members, everyday, proper_nouns, irregular, Paradigms(), models)
