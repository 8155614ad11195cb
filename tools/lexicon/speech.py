"""Builds what sentences need: the forms that the other lists lack, and the bots' ranked forms and grammar."""

import json
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import translate
from itertools import pairwise
from math import log10
from typing import Self

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words.speech import EDGE, GRAMMAR, RANKED_FORMS, pieces_of
from tools.lexicon.curation import CURATED, Curation

MOST_FORMS = {Language.FR: 38_000, Language.EN: 32_000}
# A reading is dropped when its form has another that is this many times commoner.
MINOR_READING = 25
# Below this rate, a form keeps only its main reading.
LEAST_PER_MILLION = 0.4
# The share of words that follow another against the grammar.
LOOSENESS = 0.03
SENTENCE_ENDS_PER_MILLION = 140_000
# Rare forms are ranked in wider bands, which compress better.
FINE_RARITY, WIDE_BAND = 55, 3
# Two common forms are companions when they meet often, and several times more often than by chance.
COMMON_PER_MILLION, FEWEST_MEETINGS, LEAST_ATTRACTION = 18, 4, 3
SPELLING = re.compile(r"-?[A-Z]+(?:[-'][A-Z]+)*'?")


@dataclass(frozen=True, slots=True)
class Spoken:
    """A form as one part of speech. The kinds are those of `curated/<language>/speech.toml`."""

    form: str
    lemma: str
    kind: str
    """One kind, or the entering and the leaving one with a slash between them."""
    per_million: float


@dataclass(frozen=True)
class SpeechCuration:
    extra: frozenset[str]
    unfit: re.Pattern[str]
    small_words: list[Spoken]
    follows: dict[str, dict[str, float]]
    before_vowel: list[str]
    before_consonant: list[str]

    @classmethod
    def of(cls, language: Language) -> Self:
        table = tomllib.loads((CURATED / language / "speech.toml").read_text(encoding="utf-8"))
        return cls(
            frozenset(fold(table["extra"]).split()),
            re.compile(
                "|".join([Curation.of(language).unfit.pattern, *map(translate, fold(table["unfit"]).split())])
            ),
            [
                Spoken(form, form, kind, rate)
                for kind, forms in table["small-words"].items()
                for form, rate in _weights(forms).items()
            ],
            {kind: _weights(followers) for kind, followers in table["follows"].items()},
            fold(table["before-vowel"]).split(),
            fold(table["before-consonant"]).split(),
        )


def extra_forms(language: Language, elided: Iterable[str]) -> set[str]:
    """`elided` are the words of the sources that have an apostrophe of their own."""
    return {*SpeechCuration.of(language).extra, *filter(SPELLING.fullmatch, map(fold, elided))}


def speech_files(
    language: Language,
    spoken: Iterable[Spoken],
    extra: set[str],
    texts: list[str],
    findings: dict[str, Finding],
) -> dict[str, str]:
    """The text of each file that the bots read."""
    curation = SpeechCuration.of(language)
    real = {word for word, finding in findings.items() if finding is not Finding.ABBREVIATION}
    small = {each.form for each in curation.small_words}
    heard = [
        each
        for each in spoken
        if each.form not in small
        and (fold(each.form) in extra or fold(each.form).removesuffix("'S").replace("-", "") in real)
    ]
    rates = rates_of(language, [*curation.small_words, *heard], curation.unfit)
    grammar = {
        "links": links_of(rates, curation.follows),
        "beforeVowel": curation.before_vowel,
        "beforeConsonant": curation.before_consonant,
        "companions": companions_of(texts, rates),
    }
    return {
        RANKED_FORMS: ranked(rates),
        GRAMMAR: json.dumps(grammar, separators=(",", ":")) + "\n",
    }


def rates_of(
    language: Language, spoken: list[Spoken], unfit: re.Pattern[str]
) -> dict[tuple[str, str], float]:
    """The rate of each piece and kind, for the commonest pieces that are fit for a child."""
    kinds: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    unfit_rates: defaultdict[str, float] = defaultdict(float)
    for each in spoken:
        *firsts, last = pieces_of(language, fold(each.form))
        entering, leaving = _sides(each.kind)
        for piece in firsts:
            kinds[piece][f"{entering}/joined"] += each.per_million
            entering = "joined"
        kinds[last][f"{entering}/{leaving}"] += each.per_million
        if unfit.match(fold(each.lemma)):
            unfit_rates[last] += each.per_million

    totals = {piece: sum(rates.values()) for piece, rates in kinds.items()}
    # *Bande* is a form of a rude verb, but far more often a harmless noun.
    fit = [
        piece
        for piece, total in totals.items()
        if total > 2 * unfit_rates[piece] and not unfit.match(piece.removesuffix("'S").strip("-'"))
    ]
    kept: dict[tuple[str, str], float] = {}
    for piece in sorted(fit, key=lambda piece: (-totals[piece], piece))[: MOST_FORMS[language]]:
        main = max(kinds[piece], key=kinds[piece].__getitem__)
        least = max(kinds[piece][main] / MINOR_READING, LEAST_PER_MILLION)
        kept |= {(piece, kind): rate for kind, rate in kinds[piece].items() if kind == main or rate >= least}
    return kept


def ranked(rates: dict[tuple[str, str], float]) -> str:
    lines = defaultdict(list)
    for (form, kind), rate in sorted(rates.items()):
        rarity = _decibels(rate / 1e6)
        if rarity > FINE_RARITY:
            rarity = WIDE_BAND * round(rarity / WIDE_BAND)
        lines[len(form), rarity, *_sides(kind)].append(form)
    return "".join(" ".join([*map(str, heading), *forms]) + "\n" for heading, forms in sorted(lines.items()))


def links_of(
    rates: dict[tuple[str, str], float], follows: dict[str, dict[str, float]]
) -> dict[str, dict[str, int]]:
    """Compares how often a kind follows another with how often it comes at all."""
    entered = Counter({EDGE: SENTENCE_ENDS_PER_MILLION})
    for (_, kind), rate in rates.items():
        entered[_sides(kind)[0]] += round(rate)
    links = {}
    for left, followers in follows.items():
        shares = {right: weight / sum(followers.values()) for right, weight in followers.items()}
        if unknown := shares.keys() - entered.keys():
            raise ValueError(f"No form is of the kinds {sorted(unknown)}.")
        links[left] = {
            right: _decibels(LOOSENESS + shares.get(right, 0) * 1e6 / entered[right])
            for right in sorted(entered)
        }
    return links


def companions_of(texts: list[str], rates: dict[tuple[str, str], float]) -> dict[str, str]:
    common = {form for (form, _), rate in rates.items() if rate >= COMMON_PER_MILLION}
    lines = [SPELLING.findall(fold(text)) for text in texts]
    counts = Counter(form for line in lines for form in line)
    total = counts.total()
    companions: dict[str, str] = {}
    for (first, second), meetings in sorted(
        Counter(pair for line in lines for pair in pairwise(line)).items()
    ):
        by_chance = counts[first] * counts[second] / total
        if {first, second} <= common and meetings >= max(FEWEST_MEETINGS, LEAST_ATTRACTION * by_chance + 1):
            companions[first] = f"{companions.get(first, ' ')}{second} "
    return companions


def _decibels(chance: float) -> int:
    return round(-10 * log10(chance))


def _sides(kind: str) -> tuple[str, str]:
    entering, _, leaving = kind.partition("/")
    return entering, leaving or entering


def _weights(text: str) -> dict[str, float]:
    """Reads `le:20 un:9`."""
    return {name: float(weight) for name, _, weight in (pair.rpartition(":") for pair in text.split())}
