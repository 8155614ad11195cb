"""Finds the frequent words whose verdict is doubtful, so that each gets a ruling in `reviewed.toml`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import letters_of
from tools.lexicon.categories.registers import Registers
from tools.lexicon.curation import Curation, Gaps, read_lists
from tools.lexicon.sources import Sources
from tools.lexicon.survey import Survey, Usage

MOST_FREQUENT = 20_000
COMMON_PER_MILLION = 10**-0.5
"""Zipf 2.5."""
EVERYDAY_PER_MILLION = 3.0
# Words of two letters are a closed list.
SHORTEST = 3


def doubtful_words(
    rates: Mapping[str, float], findings: Mapping[str, Finding], witnessed: Iterable[str]
) -> dict[Finding, list[str]]:
    """By their finding, commonest first: the frequent words that no list has, and the common ones that are
    refused although a second source has them as ordinary words. `witnessed` are that source's words.
    """
    ordinary = {word for word in witnessed if word.islower()}
    doubtful: dict[Finding, list[str]] = defaultdict(list)
    met = set()
    for rank, word in enumerate(sorted(rates, key=lambda word: (-rates[word], word))):
        if rates[word] < COMMON_PER_MILLION:
            break
        letters = letters_of(word) if word.isalpha() else ""
        finding = findings.get(letters, Finding.UNKNOWN)
        if len(letters) < SHORTEST or letters in met or finding is Finding.ACCEPTED:
            continue
        if word in ordinary or (finding is Finding.UNKNOWN and rank < MOST_FREQUENT):
            doubtful[finding].append(word)
            met.add(letters)
    return doubtful


def lost_words(usages: Iterable[Usage], rulings: Mapping[str, list[str]]) -> list[str]:
    """The everyday words that a ruling on another spelling would refuse: *tel*, for the sake of *tél*."""
    refused = {word for finding, words in rulings.items() if finding != Finding.ACCEPTED for word in words}
    folded = set(map(letters_of, refused))
    everyday = {usage.form for usage in usages if usage.per_million >= EVERYDAY_PER_MILLION}
    return sorted(word for word in everyday - refused if len(word) >= SHORTEST and letters_of(word) in folded)


def check_review(
    language: Language,
    sources: Sources,
    registers: Registers,
    survey: Survey,
    findings: Mapping[str, Finding],
) -> None:
    """Raises `Gaps` if a doubtful word has no ruling, or if a ruling loses an everyday word."""
    for name in ("rulings.toml", "reviewed.toml"):
        if lost := lost_words(survey.usages, read_lists(language, name)):
            raise Gaps(f"{language}/{name} refuses these everyday words under another spelling:", lost)
    ruled = Curation.of(language).rulings
    doubtful = doubtful_words(sources.wordfreq(language), findings, second_source(language, registers))
    unread = {
        finding: [word for word in words if letters_of(word) not in ruled]
        for finding, words in doubtful.items()
    }
    if lines := [f"{finding}: {' '.join(words)}" for finding, words in unread.items() if words]:
        raise Gaps(f"Put each of these words under its verdict in {language}/reviewed.toml:", lines)


def second_source(language: Language, registers: Registers) -> list[str]:
    """Words as they are spelt in dictionaries that are wider or newer than those of the survey."""
    if language is Language.FR:
        return list(registers.wiktionary())
    return registers.cspell()


def common_names(language: Language, registers: Registers, rates: Mapping[str, float]) -> set[str]:
    """Names travel, so the other language's second source has some too: *Lewandowski*, *Reebok*."""
    own = second_source(language, registers)
    ordinary = {word for word in own if word.islower()}
    borrowed = (second_source(other, registers) for other in Language if other is not language)
    return names_among(own, rates).union(*(names_among([*each, *ordinary], rates) for each in borrowed))


def names_among(witnessed: Iterable[str], rates: Mapping[str, float]) -> set[str]:
    """The letters of the common words that the second source has only with a capital: *Astérix*."""
    spellings = set(witnessed)
    return {
        letters
        for word in spellings
        if word.istitle()
        and word.lower() not in spellings
        and rates.get(word.lower(), 0) >= COMMON_PER_MILLION
        if len(letters := letters_of(word)) >= SHORTEST
    }
