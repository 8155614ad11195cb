"""English: SCOWL gives the forms, WordNet their grammar, and wordfreq how common they are."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import inf

from ardoise_core.engine.verdicts import Finding
from tools.lexicon.sources import Sources
from tools.lexicon.survey import Survey, Usage, first_findings
from tools.lexicon.wordnet import ENDINGS, WordNet

# SCOWL's lists up to this size hold the words of a small dictionary.
FAMILIAR_SIZE = 35
COMPOUND = re.compile(r"[a-z]+(-[a-z]{2,})+")
CONTRACTED_VERB = re.compile(r".*(n't|'m|'re|'ve|'ll|'d|'s)", re.IGNORECASE)
# Brings the rates into line with the French ones, which are the lower of two counts.
RATE_SCALE = 0.8
# By SCOWL size: a word that is met more often than this, per million, is mostly met as a name.
NAMESAKE_RATES = {40: 30, 50: 15, 55: 4, 60: 4, 70: 2}


def survey(sources: Sources) -> Survey:
    wordnet = WordNet(sources.wordnet())
    forms: defaultdict[Finding, set[str]] = defaultdict(set)
    sizes: dict[str, int] = {}
    for name, words in sources.scowl().items():
        kind, size = name.partition("-")[2].split(".")
        for word in words:
            forms[finding_of(word, kind, wordnet)].add(word)
            if kind == "words":
                sizes[word] = min(int(size), sizes.get(word, int(size)))
    findings = first_findings(
        (Finding.ACCEPTED, forms[Finding.ACCEPTED]),
        (Finding.CONJUGATED, forms[Finding.CONJUGATED]),
        (Finding.PROPER_NOUN, forms[Finding.PROPER_NOUN]),
        (Finding.ABBREVIATION, forms[Finding.ABBREVIATION]),
        (Finding.ACCEPTED, compounds_of(wordnet, forms[Finding.ACCEPTED])),
    )
    playable, rates = {word: sizes[word] for word in forms[Finding.ACCEPTED]}, sources.wordfreq()
    familiar = {word for word, size in playable.items() if size <= FAMILIAR_SIZE}
    eclipsed = first_findings(
        (Finding.CONJUGATED, filter(wordnet.is_hardly_a_plural, playable)),
        (Finding.PROPER_NOUN, namesakes_of(playable, forms[Finding.PROPER_NOUN], rates)),
    )
    return Survey(findings, list(usages_of(familiar, wordnet, rates)), eclipsed)


def namesakes_of(sizes: dict[str, int], names: set[str], rates: dict[str, float]) -> Iterator[str]:
    """*Henry* is a unit and *japan* a varnish, but only in large dictionaries."""
    for word, size in sizes.items():
        if word.title() in names and rates.get(word, 0) >= NAMESAKE_RATES.get(size, inf):
            yield word


def finding_of(word: str, kind: str, wordnet: WordNet) -> Finding:
    """`kind` is the sort of SCOWL list that the word is in. Irregular verbs are left to curation."""
    if kind == "contractions":
        # *Don't* is two words, so it is not playable even where conjugated verbs are.
        return Finding.ABBREVIATION if CONTRACTED_VERB.fullmatch(word) else Finding.UNKNOWN
    if "'" in word:
        return Finding.UNKNOWN
    if (
        kind == "abbreviations"
        or word.removesuffix("s").isupper()
        or not re.search("[aeiouyé]", word.lower())
    ):
        return Finding.ABBREVIATION
    if kind != "words" or not word.islower():
        return Finding.PROPER_NOUN
    return Finding.CONJUGATED if wordnet.is_third_person(word) else Finding.ACCEPTED


def compounds_of(wordnet: WordNet, playable: set[str]) -> Iterator[str]:
    """SCOWL has no word with a hyphen, such as *merry-go-round*."""
    for part, lemmas in wordnet.lemmas.items():
        for compound in filter(COMPOUND.fullmatch, lemmas):
            yield compound
            last = compound.rpartition("-")[2]
            if part == "noun" and f"{last}s" in playable and "-in-" not in compound:
                yield f"{compound}s"


def usages_of(familiar: set[str], wordnet: WordNet, rates: dict[str, float]) -> Iterator[Usage]:
    for form in familiar:
        if wordnet.reads_as_third_person(form):
            continue
        lemmas = {lemma for part in ENDINGS for lemma in wordnet.lemmas_of(form, part)}
        for lemma in lemmas or {form, form.removesuffix("s")}:
            yield Usage(form, lemma, RATE_SCALE * rates.get(form, 0))
