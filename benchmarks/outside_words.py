"""Measures the dictionaries on lists that people wrote: `python benchmarks/outside_words.py FOLDER`.

The folder has `<language>/<name>.txt`, one entry a line. A name is a category, `playable`, `scrabble` or
`sentence`. A checksum puts each entry in the seen half or in the blind half, whose misses are never printed.
The entries of `not_answers.toml` are left out, unless `--raw` is given.
"""

import argparse
import re
import tomllib
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ardoise_core import Language
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import tidy
from ardoise_core.engine.verdicts import FORM, Finding
from ardoise_core.games.message_secret.moves import parse
from ardoise_core.words import Category, judge, without_article
from ardoise_core.words.members import EXTRAS

# No entry of one of these lists is right for another. Objects, plants, colours and names overlap with them.
EXCLUSIVE = ("animal", "fruit-or-vegetable", "job", "country", "clothing", "sport", "body-part", "instrument")
WORD = re.compile(r"\w+(?:[-']\w+)*")
NOT_ANSWERS = Path(__file__).with_name("not_answers.toml")


def labelled(language: Language, name: str) -> set[str]:
    labels = tomllib.loads(NOT_ANSWERS.read_text(encoding="utf-8"))[language].get(name, "")
    return {entry.strip().lower() for entry in labels.split(";")} - {""}


def right_answers(language: Language, path: Path) -> list[str]:
    """Sentences are labelled by the words that make them wrong."""
    left_out = labelled(language, "animal" if path.stem == "mammal" else path.stem)
    entries = path.read_text(encoding="utf-8").splitlines()
    if path.stem == "sentence":
        return [entry for entry in entries if left_out.isdisjoint(WORD.findall(tidy(entry).lower()))]
    return [entry for entry in entries if entry.lower() not in left_out]


def is_accepted(language: Language, name: str, entry: str) -> bool:
    if name == "sentence":
        return is_a_message(language, entry)
    if name == "scrabble":
        # Scrabble takes conjugated verbs, and Ardoise's rules do not.
        return judge(language, entry).finding in (Finding.ACCEPTED, Finding.CONJUGATED)
    return judge(language, entry, name).is_accepted


def is_a_message(language: Language, sentence: str) -> bool:
    try:
        _verb, *words = str(parse(tidy(f"message {sentence}"))).split()
    except MalformedMove:
        return False
    return all(judge(language, word, FORM).is_accepted for word in words)


def report(label: str, entries: list[str], is_right: Callable[[str], bool], *, shows_misses: bool) -> None:
    seen, blind = (
        [each for each in entries if zlib.crc32(each.lower().encode()) % 2 == half] for half in (0, 1)
    )
    misses = [entry for entry in seen if not is_right(entry)]
    shares = (
        f"{name} {right} of {total} ({right / max(total, 1):.1%})"
        for name, right, total in (
            ("seen", len(seen) - len(misses), len(seen)),
            ("blind", sum(map(is_right, blind)), len(blind)),
        )
    )
    print(f"{label}: {', '.join(shares)}")
    if shows_misses and misses:
        print(f"    {'; '.join(misses)}")


def is_refused(language: Language, pair: str) -> bool:
    category, _, entry = pair.partition(":")
    return not judge(language, entry, category).is_accepted


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the dictionaries on outside lists.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="print the misses of the seen half")
    parser.add_argument("--raw", action="store_true", help="count the entries of not_answers.toml too")
    arguments = parser.parse_args()
    for language in Language:
        paths = sorted((arguments.folder / language).glob("*.txt"))
        lists = {
            path.stem: path.read_text("utf-8").splitlines()
            if arguments.raw
            else right_answers(language, path)
            for path in paths
        }
        for name, entries in lists.items():
            is_right = partial(is_accepted, language, name)
            report(f"{language} {name}", entries, is_right, shows_misses=arguments.misses)
        pairs = [
            f"{category}:{entry}"
            for name in EXCLUSIVE
            for entry in lists.get(name, ())
            for category in (*EXCLUSIVE, Category.FIRST_NAME, Category.CITY)
            if category != name
        ]
        is_right = partial(is_refused, language)
        report(f"{language} wrong category, refused", pairs, is_right, shows_misses=arguments.misses)
        for category in sorted(EXTRAS):
            others = (name for name in EXCLUSIVE if (category, name) != (Category.MAMMAL, "animal"))
            both = set() if arguments.raw else labelled(language, f"also-{category}")
            entries = (entry for name in others for entry in lists.get(name, ()))
            pairs = [
                f"{category}:{entry}"
                for entry in entries
                if without_article(language, entry).lower() not in both
            ]
            report(f"{language} no {category}, refused", pairs, is_right, shows_misses=arguments.misses)


if __name__ == "__main__":
    main()
