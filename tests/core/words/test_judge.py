import subprocess
import sys
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ardoise_core import Language
from ardoise_core.engine.verdicts import PLAYABLE, Finding, Verdict
from ardoise_core.words import judge


def found_otherwise(language, finding, words):
    verdicts = (judge(Language(language), word, PLAYABLE) for word in words.split())
    return {verdict.word: verdict.finding for verdict in verdicts if verdict.finding is not finding}


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "table tables journaux heureuse actrices vite nous"),
        ("fr", "manger mangeant mangé mangées eu été pris mortes"),
        ("fr", "oignon ognon nénuphar nénufar coût cout millepatte mille-pattes"),
        ("fr", "mètre kilomètres télé ovni"),
        ("en", "table tables children bigger quickly them"),
        ("en", "eat eating eaten walked sung been"),
        ("en", "honour honor centre center organise organize"),
    ],
)
def test_common_words_plurals_feminines_infinitives_and_participles_are_playable(language, words):
    assert not found_otherwise(language, Finding.ACCEPTED, words)


@pytest.mark.parametrize(
    ("language", "finding", "words"),
    [
        ("fr", Finding.CONJUGATED, "mangeons mangez finissait va ont vienne"),
        ("fr", Finding.PROPER_NOUN, "France Julie Cuba Pyrénées"),
        ("fr", Finding.ABBREVIATION, "km SNCF Mme etc qi XXe"),
        ("fr", Finding.UNKNOWN, "xqz tabl chevals the-end jusqu a"),
        ("en", Finding.CONJUGATED, "ate writes is was could"),
        ("en", Finding.ABBREVIATION, "don't isnt you're they've"),
        ("en", Finding.PROPER_NOUN, "London Jennifer Monday"),
        ("en", Finding.ABBREVIATION, "km BBC Mr etc"),
        ("en", Finding.UNKNOWN, "xqz childs mangeons a"),
    ],
)
def test_a_refusal_says_why(language, finding, words):
    assert not found_otherwise(language, finding, words)


def test_one_playable_reading_is_enough():
    assert not found_otherwise("fr", Finding.ACCEPTED, "porte est avions Pierre Paris")
    assert not found_otherwise("en", Finding.ACCEPTED, "saw walks Turkey")


def test_a_rare_reading_does_not_excuse_a_well_known_name_or_verb():
    assert not found_otherwise("fr", Finding.PROPER_NOUN, "Londres Brésil Guillaume")
    assert not found_otherwise("fr", Finding.CONJUGATED, "lançons fera devons")
    assert not found_otherwise("en", Finding.PROPER_NOUN, "Jerry Manhattan Wales")
    assert not found_otherwise("en", Finding.CONJUGATED, "keeps removes")


def test_such_a_reading_still_counts_under_its_category():
    assert judge(Language.FR, "lançons").finding is Finding.CONJUGATED
    assert judge(Language.FR, "lançons", "animal").is_accepted


@pytest.mark.parametrize(
    "word",
    [
        *("ÉLÈVE", "eleve", "e\u0301le\u0300ve", " élève\u00a0", "cœur", "COEUR"),
        *("porte-clés", "porte clés", "portecles", "aujourd’hui", "aujourdʼhui", "AUJOURDHUI"),
    ],
)
def test_a_word_is_taken_as_typed_and_quoted_as_given(word):
    assert judge(Language.FR, word, PLAYABLE) == Verdict(word, Finding.ACCEPTED, PLAYABLE)


@pytest.mark.parametrize("junk", ["", " ", "-", "--as", "as\0", "t4ble", "\ud800", "猫", "A.", "as" * 50_000])
def test_junk_is_unknown(junk):
    assert judge(Language.FR, junk, PLAYABLE) == Verdict(junk, Finding.UNKNOWN)


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(Language), st.text() | st.text("aesté-' ", max_size=6))
def test_any_text_gets_a_verdict(language, text):
    assert judge(language, text, PLAYABLE).word == text


def test_no_word_is_known_for_a_use_that_has_no_list():
    assert judge(Language.FR, "table", "juggling") == Verdict("table", Finding.UNKNOWN, "juggling")


def test_the_french_words_of_two_letters_are_these_and_no_others():
    pairs = (first + second for first in ascii_uppercase for second in ascii_uppercase)
    assert " ".join(pair for pair in pairs if judge(Language.FR, pair, PLAYABLE).is_accepted) == (
        "AA AH AI AN AS AU AY BI BU CA CE CI DE DO DU EH EN ES ET EU EX FA FI GO HA HE HI HO IF IL IN JE KA "
        "LA LE LI LU MA ME MI MU NA NE NI NO NU OC OH OK ON OR OS OU PI PU RA RE RI RU SA SE SI SU TA TE TU "
        "UN US UT VE VU WU XI"
    )


def files_opened_by(statements):
    """The word files that a fresh interpreter opens, in order."""
    script = f"""
import pathlib, sys
def note(event, arguments):
    if event == "open" and str(arguments[0]).endswith((".dawg", ".txt")):
        print("/".join(pathlib.Path(arguments[0]).parts[-2:]))
sys.addaudithook(note)
from ardoise_core.words import *
{statements}
"""
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()


def test_a_good_word_reads_one_file_of_its_own_language():
    assert files_opened_by("judge('fr', 'table'); judge('fr', 'chaise')") == ["fr/playable.dawg"]


def test_nothing_is_left_to_read_once_warm():
    work = "for language in ('fr', 'en'): judge(language, 'xqz'); [vocabulary(language, t) for t in Tier]"
    assert files_opened_by(f"warm()\n{work}") == files_opened_by("warm()")
