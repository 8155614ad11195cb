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
from tools.lexicon.meanings.lines import LONGEST, Meaning, editor_of
from tools.lexicon.meanings.plainness import Plainness
from tools.lexicon.sources import Sources, read_pinned
from tools.lexicon.wordnet import ENDINGS, WordNet, senses_of

# WordNet's usage labels: obscenity, ethnic slur and disparagement.
_RUDE_LABEL = re.compile(r";u (07124340|06718862|06717170) ")
_TOPIC_LABEL = " ;c "
_VERB_SENSE = re.compile(r"(^|[;.] )to (?!do with)", re.IGNORECASE)
_DOUBLED = re.compile(r"(.*(.))\2(ed|ing|er|est)")
# A form is read as a word of its own unless the word that it inflects is this many times commoner.
OWN_WORD_WEIGHT = 8
# The later senses of a word are seldom the one that was meant.
SENSES_TRIED = 3
# With fewer uses in the tagged texts, the order of the senses says little, so a trade's own sense goes last.
LEAST_USES = 3
# Per million words.
LEAST_SYNONYM = 4
# These categories' words have a capital, and one of these near the start of their gloss.
_SIGNS = {
    Category.COUNTRY: r"\b(country|republic|nation|monarchy|kingdom|state|principality|sultanate|island)",
    Category.LANGUAGE: r"\b(language|dialect)",
    Category.NATIONALITY: r"\b(native|inhabitant|people|person|resident|citizen)",
}


class Sense(NamedTuple):
    spellings: list[str]
    gloss: str
    is_rude: bool
    is_technical: bool
    is_verb: bool


class EnglishMeanings:
    def __init__(self, sources: Sources, registers: Registers) -> None:
        texts = sources.wordnet()
        self._editor = editor_of(Language.EN)
        self._plainness = Plainness(sources.wordfreq())
        self._wordnet = WordNet(texts)
        self._in_category = senses_by_category(Nouns(texts, registers.noun_index()))
        self._senses = {
            (part, head[:8]): Sense(
                spellings,
                gloss.partition('"')[0],
                is_rude=bool(_RUDE_LABEL.search(head)),
                is_technical=_TOPIC_LABEL in head,
                is_verb=part == "verb",
            )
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
            written = self._editor.written.get(letters_of(lemma))
            # Our line for *band* says nothing of *banded*.
            is_verb_form = part == "verb" and letters_of(lemma) != letters and not letters.endswith("S")
            if written and (not is_verb_form or _VERB_SENSE.search(written.line)):
                return written
            # The next sense of a word that is first of all rude is too often the same thing again.
            if common[0].is_rude or not self._editor.is_fit(common[0].gloss):
                return None
            tried = common[:SENSES_TRIED]
            if self._wordnet.uses(lemma, part) < LEAST_USES:
                tried.sort(key=lambda sense: sense.is_technical)
            if meaning := self._first_meaning(lemma, tried):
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
        if category in _SIGNS:
            sense = self._senses["noun", offset]
            return sense.spellings[0][0].isupper() and bool(
                re.search(_SIGNS[category], sense.gloss[:50], re.I)
            )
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
                if (senses := self._ranked.get((lemma, part))) and not self._is_false_past(form, lemma, part):
                    uses = self._wordnet.uses(lemma, part) + 1 + len(senses) / 10
                    weights[lemma, part] = uses * _weight_of(form, lemma, part)
        yield from sorted(weights, key=lambda reading: -weights[reading])

    def _is_false_past(self, form: str, lemma: str, part: str) -> bool:
        """True of *seed* as a form of *see*: a noun that only looks like a verb's past."""
        is_noun = (form, "noun") in self._ranked
        return part == "verb" and is_noun and form == f"{lemma}d" and form.endswith("ed")

    def _first_meaning(self, lemma: str, senses: list[Sense]) -> Meaning | None:
        for sense in senses:
            if not sense.is_rude and (line := self._editor.line_of(sense.gloss)):
                spelling = next(each for each in sense.spellings if each.lower() == lemma)
                return Meaning(spelling.replace("_", " "), self._plainer(lemma, sense, line))
        return None

    def _plainer(self, lemma: str, sense: Sense, line: str) -> str:
        """A verb's line begins with *to*, and a hard line with an everyday word of the same sense."""
        text = line[0].lower() + line[1:] if sense.gloss.lstrip()[0].islower() else line
        if self._plainness.faults(lemma, line):
            synonym = next((word for word in sense.spellings if self._stands_for(word, sense, lemma)), None)
            text = f"{synonym}; {text}" if synonym and synonym not in text else text
        if sense.is_verb and not text.startswith("to "):
            text = f"to {text}"
        return text[0].upper() + text[1:] if len(text) <= LONGEST else line

    def _stands_for(self, word: str, sense: Sense, lemma: str) -> bool:
        """True of a commoner word whose own usual sense is this one."""
        rates = self._plainness.rates
        if rates.get(word, 0) < max(LEAST_SYNONYM, 2 * rates.get(lemma, 0)) or not word.isalpha():
            return False
        if self._editor.delicate.match(letters_of(word)) or not self._editor.is_fit(word):
            return False
        likeliest = next(self._readings(word), None)
        return likeliest is not None and self._senses[likeliest[1], self._ranked[likeliest][0]] is sense


def _weight_of(form: str, lemma: str, part: str) -> float:
    if lemma == form:
        # *Eyes* and *dogs* are plurals first, whatever else WordNet lists them as.
        is_plural = part == "noun" and form.endswith("s") and not form.endswith(("ss", "us", "is"))
        # WordNet lists *aired* and *burning* as adjectives for the odd senses that their verbs lack.
        is_participle = part == "adj" and form.endswith(("ed", "ing"))
        return 2 if is_plural or is_participle else OWN_WORD_WEIGHT * (2 if part == "noun" else 1)
    if not lemma.isalpha():
        return 0.5
    return 0.5 if part == "verb" and form.endswith("s") else 1
