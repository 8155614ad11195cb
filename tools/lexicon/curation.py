"""The project's own rulings, in `curated/`, which overrule the sources."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import translate
from pathlib import Path
from typing import Self

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import letters_of

CURATED = Path(__file__).parent / "curated"
_NOTHING = "(?!)"


class Gaps(Exception):
    """The build found words that a curated file must rule on."""

    def __init__(self, heading: str, lines: Iterable[str]) -> None:
        super().__init__("\n".join([heading, *lines]))


@dataclass(frozen=True)
class Curation:
    rulings: dict[str, Finding]
    """Those of `reviewed.toml` and of `rulings.toml`."""
    two_letters: frozenset[str]
    """Every playable word of two letters."""
    plain_two_letters: frozenset[str]
    """Those that a bot may write."""
    unfit: re.Pattern[str]
    """Matches the words that no bot writes, in any of their forms."""
    doubtful: frozenset[str]
    """Single forms that no bot writes."""

    @classmethod
    def of(cls, language: Language) -> Self:
        rulings, short, bots = (
            read_lists(language, name) for name in ("rulings.toml", "two-letters.toml", "bots.toml")
        )
        ruled = [*read_lists(language, "reviewed.toml").items(), *rulings.items()]
        # The lemma of *chiennes* is *chien*, so a barred feminine needs its own plural.
        barred = [*bots["rude"], *bots["sexual"], *bots["grown-up"]]
        unfit = [*barred, *(f"{word}s" for word in barred if not word.endswith("s"))]
        return cls(
            {letters_of(word): Finding(finding) for finding, words in ruled for word in words},
            frozenset(map(letters_of, [*short["plain"], *short["rare"]])),
            frozenset(map(letters_of, short["plain"])),
            pattern_of(unfit),
            frozenset(map(letters_of, bots["doubtful"])),
        )

    def amend(self, findings: dict[str, Finding]) -> dict[str, Finding]:
        """The findings to ship. An unknown word is in no list."""
        vetted = {
            word: finding
            for word, finding in findings.items()
            if len(word) > 2 or finding is not Finding.ACCEPTED
        }
        amended = vetted | self.rulings | dict.fromkeys(self.two_letters, Finding.ACCEPTED)
        return {word: finding for word, finding in amended.items() if finding is not Finding.UNKNOWN}


def pattern_of(words: Iterable[str]) -> re.Pattern[str]:
    """Matches the letters of any of these words, in which `*` stands for any letters."""
    return re.compile("|".join(map(_expression_of, words)) or _NOTHING)


def _expression_of(word: str) -> str:
    pieces = word.split("*")
    if any(piece and not letters_of(piece) for piece in pieces):
        raise ValueError(f"{word} is not made of words and stars.")
    return translate("*".join(map(letters_of, pieces)))


def read_lists(language: Language, name: str) -> dict[str, list[str]]:
    """Each key holds words with spaces between them, and comments after `#`."""
    table = tomllib.loads((CURATED / language / name).read_text(encoding="utf-8"))
    return {key: re.sub("#.*", "", words).split() for key, words in table.items()}
