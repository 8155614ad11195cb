"""Lists every form that `ardoise_core.words.is_decent` refuses."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from ardoise_core.engine.languages import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import letters_of
from ardoise_core.words.graph import WordGraph
from ardoise_core.words.members import CATEGORIES, EXTRAS, NAMES, members_name
from ardoise_core.words.shelf import graph_name
from ardoise_core.words.stems import Stems
from tools.lexicon.categories.registers import Registers
from tools.lexicon.curation import pattern_of, read_lists
from tools.lexicon.labels import marked_in_english, marked_in_french
from tools.lexicon.sources import Sources
from tools.lexicon.wordnet import ENDINGS, WordNet

INDECENT_LISTS = ("slurs", "insults", "rude", "sexual", "borrowed")
# Shorter words of the other language are seldom recognised, and turn up by chance on a grid.
SHORTEST_FOREIGN = 4


@dataclass(frozen=True)
class Dictionary:
    """What the list of one language is made from."""

    lemmas: Mapping[str, set[str]]
    """Every form that the judge knows, names included, with the words that it may be a form of."""
    common_words: set[str]
    """The forms that are not only names."""
    marked: set[str]
    """The words that the sources mark."""
    curated: dict[str, list[str]]
    kept_from_bots: list[str]


def dictionary_of(language: Language, folder: Path, sources: Sources, registers: Registers) -> Dictionary:
    """`folder` holds the language's other lists, already built."""
    common_words = _forms_in(folder, (Finding.ACCEPTED, Finding.CONJUGATED), CATEGORIES - NAMES)
    known = common_words | _forms_in(folder, (Finding.PROPER_NOUN, Finding.ABBREVIATION), NAMES)
    lemmas: defaultdict[str, set[str]] = defaultdict(set)
    if language is Language.FR:
        for form in sources.french_forms():
            lemmas[letters_of(form.text)].add(letters_of(form.stem))
        marked = set(marked_in_french(registers.wiktionary())) & known
    else:
        texts = sources.wordnet()
        wordnet = WordNet(texts)
        for word, part in product(known, ENDINGS):
            # WordNet lists many a participle as an adjective, which is no second reading.
            lemmas[word].update(map(letters_of, wordnet.lemmas_of(word.lower(), part) - {word.lower()}))
        marked = marked_in_english(texts)
    bots = read_lists(language, "bots.toml")
    return Dictionary(
        lemmas={word: lemmas[word] for word in known},
        common_words=common_words,
        marked=marked,
        curated=read_lists(language, "decency.toml"),
        kept_from_bots=[*bots["rude"], *bots["sexual"]],
    )


def indecent_forms(own: Dictionary, other: Dictionary) -> set[str]:
    """A rude word of the other language counts too, unless it is a word of this one: *retard*, *bite*."""
    foreign = {word for word in _native_forms(other) if len(word) >= SHORTEST_FOREIGN}
    return _native_forms(own) | (foreign - own.lemmas.keys())


def _forms_in(folder: Path, findings: Iterable[Finding], categories: Iterable[str]) -> set[str]:
    forms = {word for each in findings for word in WordGraph((folder / graph_name(each)).read_bytes())}
    for category in categories:
        lines = (folder / members_name(category)).read_text(encoding="ascii").splitlines()
        listed = Stems(lines) if category in EXTRAS else (line.partition(" ")[0] for line in lines)
        forms.update(form for form in listed if form.isalnum())
    return forms


def _native_forms(dictionary: Dictionary) -> set[str]:
    curated, harmless = dictionary.curated, dictionary.curated["harmless"]
    listed = [word for name in INDECENT_LISTS for word in curated[name]]
    listed += [word for word in dictionary.kept_from_bots if word not in curated["milder"]]
    is_harmless = pattern_of([*harmless, *(f"{word}s" for word in harmless)]).match

    words = {word for word in dictionary.marked if not is_harmless(word)}
    words.update(letters_of(word.strip("*")) for word in listed)
    # A name counts only if it is a whole rude word: *Dickens* and *Yamashita* are not.
    words.update(filter(pattern_of(listed).match, dictionary.common_words))
    # *Violent* is a form of *violer*, but of a harmless word too.
    inflected = {form for form, lemmas in dictionary.lemmas.items() if lemmas and lemmas <= words}
    plurals = {f"{word}S" for word in words if not word.endswith("S")} & dictionary.lemmas.keys()
    phrases = {letters_of(phrase) for phrase in curated["phrases"]}
    taunts = {letters_of("".join(each)) for each in product(curated["taunts"], curated["targets"], ("", "s"))}
    # Two words put together may happen to spell a harmless one.
    forms = words | inflected | plurals | phrases | (taunts - dictionary.lemmas.keys())
    return {form for form in forms if not is_harmless(form)}
