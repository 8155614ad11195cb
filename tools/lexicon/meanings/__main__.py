"""`python -m tools.lexicon.meanings` builds the meanings of the words in the committed dictionaries."""

import argparse
import json
from collections.abc import Callable, Mapping
from pathlib import Path

from ardoise_core.engine.languages import Language
from ardoise_core.words import Tier, is_decent, judge, letters_of
from ardoise_core.words.members import NAMES
from ardoise_core.words.repertoire import repertoire
from ardoise_core.words.shelf import tier_name
from tools.lexicon.categories.registers import Registers
from tools.lexicon.meanings.build import WITH_SENSES, WORDS, Source, meanings_of, packed
from tools.lexicon.meanings.english import EnglishMeanings
from tools.lexicon.meanings.french import FrenchMeanings
from tools.lexicon.meanings.lines import Meaning
from tools.lexicon.sources import Sources, WrongSource

OUTPUT = Path(__file__).parents[3] / "service" / "ardoise_service" / "analysis" / "meanings_data"
SOURCES: dict[Language, Callable[[Sources, Registers], Source]] = {
    Language.FR: FrenchMeanings,
    Language.EN: EnglishMeanings,
}


def print_coverage(language: Language, meanings: Mapping[str, Meaning], rates: Mapping[str, float]) -> None:
    def report(name: str, found: list[bool]) -> None:
        print(f"{language}, {name}: {sum(found) / len(found):.1%} of {len(found):,}")

    tiers = ((WORDS / language / tier_name(tier)).read_text(encoding="ascii").split() for tier in Tier)
    report("bots' words", [word in meanings for tier in tiers for word in tier])
    answers = [
        (category, letters_of(answer))
        for category, by_letter in repertoire(language).items()
        if category in WITH_SENSES
        for tiers_of_letter in by_letter.values()
        for tier in tiers_of_letter
        for answer in tier
    ]
    found = [f"{word}/{use}" in meanings or (use not in NAMES and word in meanings) for use, word in answers]
    report("bots' answers", found)
    ranked = dict.fromkeys(map(letters_of, sorted(rates, key=lambda word: -rates[word])))
    playable = [word for word in ranked if judge(language, word).is_accepted and is_decent(language, word)]
    for count in (5_000, 20_000, 50_000):
        report("commonest decent playable words", [word in meanings for word in playable[:count]])


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.lexicon.meanings", description="Build the meanings."
    )
    parser.add_argument("--language", type=Language, choices=list(Language), help="build this one only")
    parser.add_argument("--hunspell", type=Path, default="/usr/share/hunspell", help="folder of fr.dic")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="folder of data.noun")
    parser.add_argument("--output", type=Path, default=OUTPUT, help="where to write the files")
    arguments = parser.parse_args()
    unread = Path()
    sources = Sources(arguments.hunspell, unread, arguments.wordnet)
    registers = Registers(arguments.wordnet, unread, unread, unread)
    arguments.output.mkdir(parents=True, exist_ok=True)
    try:
        for language in [arguments.language] if arguments.language else Language:
            rates = sources.wordfreq(language)
            meanings = meanings_of(language, SOURCES[language](sources, registers), rates)
            content, offsets = packed(meanings)
            (arguments.output / f"{language}.bin").write_bytes(content)
            (arguments.output / f"{language}.json").write_bytes(f"{json.dumps(offsets)}\n".encode())
            print(f"{language}: {len(set(meanings.values())):,} meanings, {len(content):,} bytes")
            print_coverage(language, meanings, rates)
    except WrongSource as fault:
        parser.exit(1, f"{fault} See docs/contributing/dictionaries.md.\n")


if __name__ == "__main__":
    main()
