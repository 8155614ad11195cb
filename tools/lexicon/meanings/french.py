"""French meanings, from the Wiktionnaire. Lexique says which word a form most often belongs to."""

import re
import tomllib
from collections import defaultdict
from functools import cache

from ardoise_core.engine.languages import Language
from ardoise_core.words import Category, letters_of
from ardoise_core.words.members import NAMES, members
from tools.lexicon.categories.french import PREAMBLE
from tools.lexicon.categories.registers import Registers
from tools.lexicon.curation import CURATED
from tools.lexicon.meanings.lines import Meaning, editor_of
from tools.lexicon.sources import Sources

# A word played is less often meant as a form of a verb than its rate says: *porte* is a door.
PARTICIPLE_WEIGHT, CONJUGATED_WEIGHT = 0.3, 0.05
# The later senses of a word are rare or slang, and our copy has lost the labels that say so.
SENSES_TRIED, SENSES_TRIED_FOR_A_CATEGORY = 3, 8

_REFERENCE = re.compile(
    r"(?:(?:Autre |Ancienne )?(?:variante|orthographe|graphie|forme)(?: \w+)*?"
    r"|Synonyme|Autre nom|Pluriel|Féminin)"
    r" (?:de la |de l’|de |du |d’)([\w’ -]+)\.",
    re.IGNORECASE,
)
_NOT_TODAYS = re.compile(
    r"armoiries|héraldi|^Nom de famille|^Commune |^Prénom|personne du (singulier|pluriel)"
    r"|^(Anciennement|Autrefois|Se disait|S’est dit)\b"
)
_OPENINGS = {
    Category.COUNTRY: r"(pays|état|république|royaume|principauté|archipel|île|nation|micro-état)\b",
    Category.CITY: r"(ville|commune|capitale|chef-lieu|cité|municipalité|métropole|port|plus grande ville)\b",
    Category.LANGUAGE: r"(langue|dialecte)s?\b",
    Category.FRUIT_OR_VEGETABLE: r"(fruit|baie|légume|graine|tubercule|bulbe|gousse)s?\b",
}
_HEAD = re.compile(r"[\w-]*")


class FrenchMeanings:
    def __init__(self, sources: Sources, registers: Registers) -> None:
        self._editor = editor_of(Language.FR)
        self._definitions = registers.wiktionary()
        self._signs = tomllib.loads((CURATED / "fr" / "definitions.toml").read_text(encoding="utf-8"))
        self._entries: defaultdict[str, list[str]] = defaultdict(list)
        for entry in self._definitions:
            self._entries[letters_of(entry)].append(entry)
        self._lemmas: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        rows = list(sources.lexique())
        verbs = {row["1_ortho"]: row["3_lemme"] for row in rows if "par:pas" in row["11_infover"]}
        for row in rows:
            lemma = row["3_lemme"]
            # The Wiktionnaire keeps for a participle the odd senses that its verb lacks: *battu* is of metal.
            if (
                row["4_cgram"] == "ADJ"
                and not self._is_written(lemma)
                and self._is_written(verbs.get(lemma, ""))
            ):
                lemma = verbs[lemma]
            self._lemmas[letters_of(row["1_ortho"])][lemma] += _weight_of(row)
        self._stems: defaultdict[str, set[str]] = defaultdict(set)
        for form in sources.french_forms():
            if form.stem.islower():
                self._stems[letters_of(form.text)].add(form.stem)
        self._meaning_of = cache(self._first_meaning)

    def usual(self, letters: str) -> Meaning | None:
        for entry in self._readings(letters):
            if self._is_written(entry):
                return self._editor.written[letters_of(entry)]
            # The next sense of a word that is first of all rude is too often the same thing again.
            if not self._editor.is_fit(self._definitions[entry][0]):
                return None
            if meaning := self._meaning_of(entry):
                return meaning
        return None

    def in_category(self, letters: str, lemma_letters: str, category: Category) -> Meaning | None:
        if category in NAMES:
            entries = [entry for entry in self._entries.get(letters, ()) if entry[0].isupper()]
        else:
            entries = [*self._readings(lemma_letters), *self._readings(letters)]
        # Nearly any word has some late sense that is an object.
        count = SENSES_TRIED if category is Category.OBJECT else SENSES_TRIED_FOR_A_CATEGORY
        for entry in dict.fromkeys(entries):
            for rank, sense in enumerate(self._definitions[entry][:count]):
                if self._fits(sense, category, is_first=rank == 0) and (line := self._line_of(sense)):
                    return Meaning(entry, line)
        return None

    def _is_written(self, entry: str) -> bool:
        written = self._editor.written.get(letters_of(entry))
        return written is not None and written.headword == entry

    def _readings(self, letters: str) -> list[str]:
        """The entries that these letters may be a form of, likeliest first."""
        weights = self._lemmas[letters]
        counted = sorted(weights, key=lambda lemma: -weights[lemma])
        spelt = [each for lemma in counted for each in (lemma.replace("oe", "œ"), lemma)]
        stems = sorted(self._stems.get(letters, ()), key=lambda stem: (letters_of(stem) != letters, stem))
        # An entry that neither Lexique nor Grammalecte knows is a last resort.
        own = [entry for entry in self._entries.get(letters, ()) if entry.islower() and entry[0] != "-"]
        return [entry for entry in dict.fromkeys([*spelt, *stems, *own]) if entry in self._definitions]

    def _first_meaning(self, entry: str) -> Meaning | None:
        for sense in self._definitions[entry][:SENSES_TRIED]:
            if not _NOT_TODAYS.search(sense) and (line := self._line_of(sense)):
                return Meaning(entry, line)
        return None

    def _line_of(self, sense: str) -> str | None:
        """*Variante de clé* teaches nothing, so it gives way to the meaning of *clé*."""
        line = self._editor.line_of(sense)
        reference = _REFERENCE.fullmatch(line) if line else None
        if reference is None or reference[1] not in self._definitions:
            return line
        if self._editor.delicate.match(letters_of(reference[1])):
            return None
        other = self._editor.line_of(self._definitions[reference[1]][0])
        return None if other and _REFERENCE.fullmatch(other) else other

    def _fits(self, sense: str, category: Category, *, is_first: bool) -> bool:
        text = PREAMBLE.sub("", sense.lower(), count=1)
        openings = (_OPENINGS.get(category), self._signs["openings"].get(category))
        if category in NAMES:
            return bool(openings[0] and re.match(openings[0], text))
        head = "".join(_HEAD.findall(text)[:1])
        if _NOT_TODAYS.search(sense):
            return False
        return (
            any(opening and re.match(opening, text) for opening in openings)
            or head in self._signs["heads"].get(category, "").split()
            or (is_first and members(Language.FR, category).lemma_of(letters_of(head) or "?") is not None)
        )


def _weight_of(row: dict[str, str]) -> float:
    rate = sum(float(row[column].replace(",", ".")) for column in ("9_freqfilms2", "10_freqlivres")) + 0.01
    if row["4_cgram"] not in ("VER", "AUX") or row["1_ortho"] == row["3_lemme"]:
        return rate
    return rate * (PARTICIPLE_WEIGHT if "par" in row["11_infover"] else CONJUGATED_WEIGHT)
