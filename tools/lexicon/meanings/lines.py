"""Makes one short line of a dictionary's definition, and says whether a child may read it."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ardoise_core.engine.languages import Language
from ardoise_core.engine.notation import fold
from ardoise_core.words import is_decent, letters_of
from tools.lexicon.curation import CURATED, pattern_of, read_lists

# In characters. A longer line is cut after a clause if it can be, and dropped if it stays above the last.
SHORTEST_CUT, USUAL_LENGTH, LONGEST = 30, 100, 150

_ASIDE = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
# Applied in order, once the asides are gone.
_MENDS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\s+", " "),
        (r"ʼ", "’"),
        (r",( ?,)+", ","),
        (r"^ ?(ou|Ou|Et) (?=[A-ZÉ])", ""),
        (r"^(\w+) de cette plante\b", r"\1 de la plante du même nom"),
        (r"^(\w+( \w+)?) de cet (arbre|arbuste|arbrisseau)\b", r"\1 de l’\3 du même nom"),
    )
)
_END_OF_SENTENCE = re.compile(r"(?<=[\w»]{2})\.(\s+(?=[A-ZÀ-Ý—«])|,|$)|\s+—|\s*--|\s*→")
# A space before a full stop or a comma is a gap, which `_DAMAGE` must still see.
_LAST_MARKS = re.compile(r"( ?;|(?<! )[,.])+$")
# Marks of the wiki, and the gaps that its templates left.
_DAMAGE = re.compile(
    r"[|\[\]{}<>=#*_()]|http| [.,]|,,|’ |^\W|[:’]$|(?<!’)\b(au|du|de|en|le|un) (du|de|et|siècle)\b"
    r"|^.{,25}\b(cet?|cette) (espèce|matière|métal|tissu|animal|pierre|poisson)\b"
    r"| (du|des|le|la|les|une|au|aux|et|ou|appelée?)$"
)
# Where a line may end, best first.
_CLAUSES = {
    Language.FR: (
        r" ?[;:] ",
        r", (?=\S+ \S+ \S+ )",
        r" (et qui|et dont|mais|dont|afin|notamment|ainsi que) ",
        r", | (qui|pour|où|lorsque|permettant) ",
    ),
    Language.EN: (
        r"[;:] ",
        r",? (especially|usually|typically|often|such as|but|including|and having) ",
        ", ",
    ),
}


class Meaning(NamedTuple):
    headword: str
    """The word that is defined, with its accents: *cheval* for `CHEVAUX`."""
    line: str
    is_ours: bool = False
    """Written for Ardoise, so the source is not credited for it."""


@dataclass(frozen=True)
class Editor:
    """What `meanings.toml` and `bots.toml` rule for one language."""

    language: Language
    written: dict[str, Meaning]
    """By letters, or by `LETTERS/category`. They overrule the source."""
    rewordings: tuple[tuple[re.Pattern[str], str], ...]
    """Plain words for a dictionary's jargon, applied in order."""
    unfit_text: re.Pattern[str]
    touchy_text: re.Pattern[str]
    delicate: re.Pattern[str]
    """Matches the words that are harmless in one sense and rude in another, or have no meaning here."""

    def is_fit(self, text: str) -> bool:
        return _is_fit(self.language, self.unfit_text, text)

    def is_touchy(self, line: str) -> bool:
        """True of a line about women, peoples or faiths, for which a rare word is too often a slur."""
        return bool(self.touchy_text.search(fold(line).lower()))

    def line_of(self, definition: str) -> str | None:
        """None for a definition that is unfit anywhere, damaged or too long."""
        text = _without_asides(_without_asides(definition))
        for pattern, replacement in (*_MENDS, *self.rewordings):
            text = pattern.sub(replacement, text.lstrip())
        sentence = _LAST_MARKS.sub("", _END_OF_SENTENCE.split(text.strip())[0].strip())
        text = _shortened(self.language, sentence)
        if not 2 < len(text) <= LONGEST or _DAMAGE.search(text) or not self.is_fit(definition):
            return None
        line = f"{text[0].upper()}{text[1:]}{'' if text[-1] in '!?…' else '.'}"
        # Without its asides, a line has new neighbours.
        return line if line == definition or self.is_fit(line) else None


@cache
def editor_of(language: Language) -> Editor:
    table = tomllib.loads((CURATED / language / "meanings.toml").read_text(encoding="utf-8"))
    bots = read_lists(language, "bots.toml")
    written = {}
    for key, line in table["written"].items():
        headword, *categories = re.split("[/+]", key)
        keys = [f"{letters_of(headword)}/{category}" for category in categories]
        if "/" not in key:
            keys.append(letters_of(headword))
        written.update(dict.fromkeys(keys, Meaning(headword, line, is_ours=True)))
    return Editor(
        language,
        written,
        rewordings=tuple((re.compile(rf"(?:{old})(?![\w-])"), new) for old, new in table["plainer"].items()),
        unfit_text=_any_of(table["unfit"]),
        touchy_text=_any_of(table["touchy"]),
        delicate=pattern_of([*bots["rude"], *bots["sexual"], *table["undefined"].split()]),
    )


def _without_asides(text: str) -> str:
    return _ASIDE.sub(lambda aside: " " if text[aside.end() :][:1].isalpha() else "", text)


def _any_of(phrases: str) -> re.Pattern[str]:
    choices = (phrase.replace("-", r"\W+").replace("*", r"\w*") for phrase in phrases.split())
    return re.compile(rf"\b({'|'.join(choices)})s?\b")


@cache
def _is_fit(language: Language, unfit_text: re.Pattern[str], text: str) -> bool:
    """Each form of a word asks again."""
    return not unfit_text.search(fold(text).lower()) and is_decent(language, text)


def _shortened(language: Language, text: str) -> str:
    for clause in _CLAUSES[language]:
        if len(text) <= USUAL_LENGTH:
            break
        ends = [found.start() for found in re.finditer(clause, text) if found.start() >= SHORTEST_CUT]
        within = [end for end in ends if end <= USUAL_LENGTH]
        if within or ends:
            text = text[: within[-1] if within else ends[0]].rstrip(" ,")
    return text
