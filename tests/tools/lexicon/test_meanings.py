import gzip
import json
from functools import cache

import pytest

from ardoise_core import Language
from ardoise_core.words import Tier, is_decent
from ardoise_core.words.decency import indecent_words
from ardoise_core.words.shelf import tier_name
from ardoise_service.analysis.meanings import DATA, meaning_of
from tools.lexicon.meanings.build import WORDS, packed
from tools.lexicon.meanings.lines import LONGEST, Meaning, editor_of
from tools.lexicon.meanings.plainness import Plainness

FR, EN = Language.FR, Language.EN


@cache
def shipped(language):
    shards = gzip.decompress((DATA / f"{language}.bin").read_bytes()).splitlines()
    rows = (row for shard in shards for row in json.loads(shard))
    return {
        key: Meaning(word, line, bool(is_ours)) for keys, word, line, is_ours in rows for key in keys.split()
    }


@pytest.mark.parametrize(
    ("language", "definition", "line"),
    [
        (FR, "Grand félin, (Panthera leo), qui rugit. Il vit en Afrique.", "Grand félin, qui rugit."),
        (FR, "Fruit de cette plante. — Note : rare.", "Fruit de la plante du même nom."),
        (FR, "Viande, plus communément appelée .", None),
        (FR, "vignette|120px|Armoiries", None),
        (FR, "Terme injurieux pour un voisin.", None),
        (FR, "Petit outil. Se dit aussi d’une prostituée.", None),
        (EN, "having an (over)abundance of jam; ", "Having an abundance of jam."),
        (
            EN,
            f"a small boat that is rowed across a river; {'very ' * 20}old",
            "A small boat that is rowed across a river.",
        ),
        (FR, "Plante herbacée vivace de la famille des fabacées.", "Plante."),
        (FR, "Délirer sous l’effet de la drogue.", None),
        (EN, "any of various deciduous trees of the genus Salix", "One of several trees."),
        (EN, "a herbaceous annual with racemes of flowers", "An annual with clusters of flowers."),
        (EN, "long " * 40, None),
        (EN, "a stupid or foolish fellow", None),
    ],
)
def test_a_definition_becomes_one_short_line_or_is_dropped(language, definition, line):
    assert editor_of(language).line_of(definition) == line


PLAINNESS = Plainness(dict.fromkeys(["action", "de", "qui", "a", "small", "beetle", "boat"], 100))


@pytest.mark.parametrize(
    ("headword", "line", "word"),
    [
        ("ceinturage", "Action de ceinturer.", "ceinturer"),
        ("cenellier", "Aubépine.", "aubépine"),
        ("remorqueur", "Qui remorque.", None),
        ("boatlet", "A small boat.", None),
    ],
)
def test_a_line_that_only_names_a_rare_relative_points_to_it(headword, line, word):
    assert PLAINNESS.pointed_to(headword, line) == word


def test_a_line_loses_its_learned_ending_but_never_its_opening():
    assert PLAINNESS.trimmed("chrysomelid", "A small beetle; larvae infest roots.") == "A small beetle."
    assert PLAINNESS.trimmed("weevil", "A phytophagous beetle; small.") == "A phytophagous beetle; small."


@pytest.mark.parametrize(
    ("language", "key", "said"),
    [
        (FR, "MORPION", "Jeu"),
        (FR, "PIANISTES", "piano"),
        (FR, "CEINTURAGE", "Ceinturer : "),
        (EN, "BUNNIES", "rabbit"),
        (EN, "TURTLES", "reptile"),
        (EN, "POLISH/language", "language"),
        (EN, "HAITIAN/nationality", "Haiti"),
    ],
)
def test_a_word_has_its_everyday_sense(language, key, said):
    meanings = shipped(language)
    assert said in (meanings.get(key) or meanings[key.partition("/")[0]]).line


@pytest.mark.parametrize(
    ("language", "words"), [(FR, "OPIUM AMPHETE PUBIEN"), (EN, "METH SPERMICIDE SHYLOCK")]
)
def test_a_word_of_drugs_sex_or_contempt_has_no_meaning(language, words):
    assert not set(words.split()) & shipped(language).keys()


def test_the_packed_bytes_do_not_depend_on_the_order_of_the_words():
    meanings = {word: Meaning(word.lower(), "A word.") for word in ("CATS", "CATSUP", "DOG", "DOG/animal")}
    assert packed(meanings) == packed(dict(reversed(meanings.items())))


@pytest.mark.parametrize(
    ("language", "key", "said"),
    [
        (FR, "AVOCAT", "droit"),
        (FR, "AVOCATS/fruit-or-vegetable", "Fruit"),
        (FR, "SOURIS/object", "ordinateur"),
        (EN, "NICE", "Pleasant"),
        (EN, "NICE/city", "France"),
        (EN, "BAT/animal", "mammal"),
    ],
)
def test_an_answer_has_the_sense_of_its_category(language, key, said):
    meanings = shipped(language)
    assert said in (meanings.get(key) or meanings[key.partition("/")[0]]).line


@pytest.mark.parametrize("language", Language)
def test_the_shipped_meanings_follow_the_dictionaries_and_the_curated_lines(language):
    """If this fails, run `python -m tools.lexicon.meanings`."""
    meanings = shipped(language)
    assert not {key.partition("/")[0] for key in meanings} & indecent_words(language)
    stale = [key for key, ours in editor_of(language).written.items() if meanings.get(key, ours) != ours]
    assert not stale
    of_bots = [word for tier in Tier for word in (WORDS / language / tier_name(tier)).read_text().split()]
    assert sum(word in meanings for word in of_bots) > 0.98 * len(of_bots)
    assert all(
        meaning_of(language, word).line == meanings[word].line
        for word in sorted(meanings)[::9000]
        if word.isalpha()
    )
    assert (DATA / f"{language}.bin").stat().st_size < 3_500_000


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", Language)
def test_every_shipped_line_is_short_and_decent(language):
    faulty = [
        meaning
        for meaning in set(shipped(language).values())
        if len(meaning.line) > LONGEST + 1
        or not is_decent(language, meaning.headword)
        or not is_decent(language, meaning.line)
    ]
    assert not faulty
