"""`python -m tools.lexicon` builds the packed dictionaries from their sources."""

import argparse
from itertools import permutations
from pathlib import Path

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words.decency import INDECENT_NAME
from ardoise_core.words.forms import EXTRA_FORMS
from ardoise_core.words.members import Category, members_name
from ardoise_core.words.shelf import graph_name, tier_name
from tools.lexicon import english, english_speech, french, french_speech
from tools.lexicon.categories.build import build_categories
from tools.lexicon.categories.registers import Registers
from tools.lexicon.curation import Curation, Gaps
from tools.lexicon.decency import dictionary_of, indecent_forms
from tools.lexicon.packing import pack
from tools.lexicon.review import check_review, common_names
from tools.lexicon.sources import Sources, WrongSource
from tools.lexicon.speech import extra_forms, speech_files
from tools.lexicon.survey import Survey
from tools.lexicon.tiers import tiers_of

WORDS = Path(__file__).parents[2] / "core" / "ardoise_core" / "words"
COMMUNES = "../lexicon-venv/node_modules/@etalab/decoupage-administratif/data/communes.json"
NPM = "../lexicon-venv"
NLTK = "../lexicon-nltk/lib/nltk_data"
SURVEYS = {Language.FR: french.survey, Language.EN: english.survey}
SPEECH = {Language.FR: french_speech, Language.EN: english_speech}


def build(language: Language, sources: Sources, registers: Registers, folder: Path, *, bots: bool) -> None:
    survey, curation = SURVEYS[language](sources), Curation.of(language)
    names = common_names(language, registers, sources.wordfreq(language))
    findings = curation.amend(dict.fromkeys(names, Finding.PROPER_NOUN) | survey.findings | survey.eclipsed)
    check_review(language, sources, registers, survey, findings)
    folder.mkdir(parents=True, exist_ok=True)
    for finding in sorted(set(findings.values())):
        words = [word for word, found in findings.items() if found is finding]
        (folder / graph_name(finding)).write_bytes(pack(words))
        print(f"{language}/{graph_name(finding)}: {len(words):,} words")
    # A word that the grids refuse as a name still counts in its category: a *milan* is a bird.
    either = (survey.findings, findings)
    real = {word for each in either for word, found in each.items() if found is Finding.ACCEPTED}
    build_categories(language, sources, registers, real, folder)
    extra = extra_forms(language, SPEECH[language].elided(sources))
    # People leave the apostrophe out of *don't*.
    hurried = {form.replace("'", "") for form in extra if english.CONTRACTED_VERB.fullmatch(form)}
    write_lines(folder / EXTRA_FORMS, sorted(extra | hurried if language is Language.EN else extra))
    if bots:
        build_for_bots(language, sources, survey, findings, extra, folder)


def build_for_bots(
    language: Language,
    sources: Sources,
    survey: Survey,
    findings: dict[str, Finding],
    extra: set[str],
    folder: Path,
) -> None:
    """Puzzles are drawn from these lists and proved against them, so they are built only on request."""
    for tier, words in tiers_of(survey.usages, findings, Curation.of(language)).items():
        write_lines(folder / tier_name(tier), words)
    first_names = (folder / members_name(Category.FIRST_NAME)).read_text(encoding="ascii").splitlines()
    findings = dict.fromkeys(first_names, Finding.PROPER_NOUN) | findings
    spoken, texts = SPEECH[language].spoken(sources, findings), SPEECH[language].texts(sources)
    for name, text in speech_files(language, spoken, extra, texts, findings).items():
        (folder / name).write_bytes(text.encode("ascii"))
        print(f"{language}/{name}: {len(text):,} bytes")


def write_lines(path: Path, words: list[str]) -> None:
    path.write_bytes("".join(f"{word}\n" for word in words).encode("ascii"))
    print(f"{path.parent.name}/{path.name}: {len(words):,} words")


def build_decency(sources: Sources, registers: Registers, output: Path) -> None:
    """Each language's list draws on the other's, which is the shipped one if `output` lacks it."""
    built = [language for language in Language if (output / language).is_dir()]
    dictionaries = {
        language: dictionary_of(
            language, (output if language in built else WORDS) / language, sources, registers
        )
        for language in Language
    }
    for language, other in permutations(Language):
        if language in built:
            forms = sorted(indecent_forms(dictionaries[language], dictionaries[other]))
            write_lines(output / language / INDECENT_NAME, forms)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description="Build the dictionaries.")
    parser.add_argument("--language", type=Language, choices=list(Language), help="build this one only")
    parser.add_argument("--hunspell", type=Path, default="/usr/share/hunspell", help="folder of fr.dic")
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl", help="folder of SCOWL's lists")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet", help="folder of data.noun")
    parser.add_argument("--communes", type=Path, default=COMMUNES, help="Etalab's communes.json")
    parser.add_argument("--nltk", type=Path, default=NLTK, help="folder of NLTK's corpora/")
    parser.add_argument("--npm", type=Path, default=NPM, help="folder of node_modules/ and cspell.txt")
    parser.add_argument(
        "--bots", action="store_true", help="also build the bots' lists, which changes puzzles"
    )
    parser.add_argument("--output", type=Path, default=WORDS, help="where to write fr/ and en/")
    arguments = parser.parse_args()
    sources = Sources(arguments.hunspell, arguments.scowl, arguments.wordnet)
    registers = Registers(arguments.wordnet, arguments.communes, arguments.nltk, arguments.npm)
    try:
        for language in [arguments.language] if arguments.language else Language:
            build(language, sources, registers, arguments.output / language, bots=arguments.bots)
        build_decency(sources, registers, arguments.output)
    except WrongSource as fault:
        parser.exit(1, f"{fault} See docs/contributing/dictionaries.md.\n")
    except Gaps as gaps:
        parser.exit(1, f"{gaps}\n")


if __name__ == "__main__":
    main()
