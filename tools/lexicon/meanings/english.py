"""English meanings, from WordNet, which lists each word's senses commonest first."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ardoise_core.engine.languages import Language
from ardoise_core.words import Category, letters_of
from ardoise_core.words.members import NAMES
from tools.lexicon.categories.english import Nouns, senses_by_category
from tools.lexicon.categories.registers import Registers
from tools.lexicon.meanings.lines import Meaning, editor_of
from tools.lexicon.sources import Sources, read_pinned
from tools.lexicon.wordnet import ENDINGS, WordNet, senses_of

# WordNet's usage labels: obscenity, ethnic slur and disparagement.
_RUDE_LABEL = re.compile(r";u (07124340|06718862|06717170) ")
_DOUBLED = re.compile(r"(.*(.))\2(ed|ing|er|est)")
# A form is read as a word of its own unless the word that it inflects is this many times commoner.
OWN_WORD_WEIGHT = 8
# The later senses of a word are seldom the one that was meant.
SENSES_TRIED = 3
_COUNTRY = re.compile(
    r"\b(country|republic|nation|monarchy|kingdom|state|principality|sultanate|island)", re.I
)


class Sense(NamedTuple):
    spellings: list[str]
    gloss: str
    is_rude: bool


class EnglishMeanings:
    def __init__(self, sources: Sources, registers: Registers) -> None:
        texts = sources.wordnet()
        self._editor = editor_of(Language.EN)
        self._wordnet = WordNet(texts)
        self._in_category = senses_by_category(Nouns(texts, registers.noun_index()))
        self._senses = {
            (part, head[:8]): Sense(spellings, gloss.partition('"')[0], bool(_RUDE_LABEL.search(head)))
            for part in ENDINGS
            for spellings, head, gloss in senses_of(texts[f"data.{part}"])
        }
        self._ranked: dict[tuple[str, str], list[str]] = {}
        self._compounds: defaultdict[str, set[str]] = defaultdict(set)
        paths = [sources.wordnet_folder / f"index.{part}" for part in ENDINGS]
        for part, index in zip(ENDINGS, read_pinned("wordnet-base 3.0, indexes", paths), strict=True):
            for row in index.decode().splitlines():
                if not row.startswith(" "):
                    lemma, _, count, *fields = row.split()
                    self._ranked[lemma, part] = fields[-int(count) :]
                    if not lemma.isalpha():
                        self._compounds[re.sub("[-_'.]", "", lemma)].add(lemma)

    def usual(self, letters: str) -> Meaning | None:
        for lemma, part in self._readings(letters.lower()):
            senses = [self._senses[part, offset] for offset in self._ranked[lemma, part]]
            common = [sense for sense in senses if lemma in sense.spellings]
            if not common:
                continue
            if written := self._editor.written.get(letters_of(lemma)):
                return written
            # The next sense of a word that is first of all rude is too often the same thing again.
            if common[0].is_rude or not self._editor.is_fit(common[0].gloss):
                return None
            if meaning := self._first_meaning(lemma, common[:SENSES_TRIED]):
                return meaning
        return None

    def in_category(self, letters: str, lemma_letters: str, category: Category) -> Meaning | None:
        forms = dict.fromkeys([letters.lower(), lemma_letters.lower()])
        for lemma in (each for form in forms for each in self._spellings(form)):
            offsets = self._ranked.get((lemma, "noun"), [])
            senses = [self._senses["noun", offset] for offset in offsets if self._fits(offset, category)]
            if meaning := self._first_meaning(lemma, senses):
                return meaning
        return None

    def _fits(self, offset: str, category: Category) -> bool:
        if category is Category.COUNTRY:
            sense = self._senses["noun", offset]
            return sense.spellings[0][0].isupper() and bool(_COUNTRY.search(sense.gloss[:50]))
        return offset in self._in_category.get(category, ()) and (
            category in NAMES or not self._senses["noun", offset].is_rude
        )

    def _spellings(self, form: str) -> list[str]:
        return [form, *sorted(self._compounds.get(form, ()))]

    def _readings(self, form: str) -> Iterator[tuple[str, str]]:
        """Each word and part of speech that the form may be, likeliest first."""
        weights = {}
        doubled = _DOUBLED.fullmatch(form)
        for part in ENDINGS:
            lemmas = self._wordnet.lemmas_of(form, part) | {*self._spellings(form)}
            if part == "noun" and form.endswith("s"):
                lemmas |= self._compounds.get(form[:-1], set())
            if doubled and part == ("verb" if doubled[3] in ("ed", "ing") else "adj"):
                lemmas.add(doubled[1])
            for lemma in sorted(lemmas):
                if senses := self._ranked.get((lemma, part)):
                    uses = self._wordnet.uses(lemma, part) + 1 + len(senses) / 10
                    weights[lemma, part] = uses * _weight_of(form, lemma, part)
        yield from sorted(weights, key=lambda reading: -weights[reading])

    def _first_meaning(self, lemma: str, senses: list[Sense]) -> Meaning | None:
        for sense in senses:
            if not sense.is_rude and (line := self._editor.line_of(sense.gloss)):
                spelling = next(each for each in sense.spellings if each.lower() == lemma)
                return Meaning(spelling.replace("_", " "), line)
        return None


def _weight_of(form: str, lemma: str, part: str) -> float:
    if lemma == form:
        # *Eyes* and *dogs* are plurals first, whatever else WordNet lists them as.
        is_plural = part == "noun" and form.endswith("s") and not form.endswith(("ss", "us", "is"))
        return 2 if is_plural else OWN_WORD_WEIGHT * (2 if part == "noun" else 1)
    if not lemma.isalpha():
        return 0.5
    return 0.5 if part == "verb" and form.endswith("s") else 1
