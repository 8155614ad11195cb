from ardoise_core import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import Category
from tools.lexicon.categories import families
from tools.lexicon.categories.curation import CategoryCuration
from tools.lexicon.categories.french_grammar import paradigms_of
from tools.lexicon.categories.inflection import Inflector
from tools.lexicon.hunspell import forms_of
from tools.lexicon.review import doubtful_words, lost_words, names_among
from tools.lexicon.survey import Usage

AFFIXES = """
SFX F. 0 0 . is:mas is:sg
SFX F. 0 s . is:mas is:pl
SFX F. 0 e . is:fem is:sg
SFX F. 0 es . is:fem is:pl
SFX S. 0 0 . is:sg
SFX S. 0 s . is:pl
"""
ENTRIES = """4
avocat/F.() po:nom
vert/F.() po:nom po:adj
médecin/S.() po:nom is:mas
médecine/S.() po:nom is:fem
"""
PARADIGMS = paradigms_of(forms_of(AFFIXES, ENTRIES))


def other_genders(member, *, as_adjective=False):
    inflector = Inflector(Language.FR, set(), {}, PARADIGMS)
    return set(inflector.other_genders(member, as_adjective=as_adjective))


def test_two_words_are_genders_of_each_other_only_if_they_share_an_entry():
    assert other_genders("avocat") == {"avocate"}
    assert other_genders("avocate") == {"avocat"}
    assert other_genders("médecin") == set()
    assert PARADIGMS.plurals["AVOCATE"] == {"AVOCATES"}


def test_a_colour_agrees_only_if_it_is_an_adjective():
    assert other_genders("vert", as_adjective=True) == {"verte"}
    assert other_genders("avocat", as_adjective=True) == set()


def test_a_trade_that_no_entry_has_gets_the_regular_feminine():
    assert other_genders("tiktokeur") == {"tiktokeuse"}


def test_the_check_names_a_missing_gender_plural_or_capital():
    listed = {each: {} for each in Category} | {Category.JOB: {"AVOCAT": "AVOCAT"}}
    gaps = families.missing_inflections(listed, PARADIGMS, CategoryCuration.of(Language.FR))
    assert {"job: AVOCATE", "job: AVOCATS"} <= set(gaps)
    assert list(families.missing_names(Language.FR, listed, {Category.CITY: ["Malé"]})) == ["city: Malé"]


def test_a_frequent_word_is_doubtful_if_no_list_has_it_or_a_second_source_disagrees():
    rates = {"table": 90, "ramen": 80, "morph": 70, "london": 60, "ab": 50, "zyzzyva": 0.01}
    findings = {"TABLE": Finding.ACCEPTED, "MORPH": Finding.ABBREVIATION, "LONDON": Finding.PROPER_NOUN}
    assert doubtful_words(rates, findings, ["table", "morph", "London", "zyzzyva"]) == {
        Finding.UNKNOWN: ["ramen"],
        Finding.ABBREVIATION: ["morph"],
    }


def test_a_ruling_on_one_spelling_may_not_lose_an_everyday_word():
    usages = [Usage("tel", "tel", 100), Usage("etc", "etc", 100)]
    assert lost_words(usages, {"abbreviation": ["tél", "etc"]}) == ["tel"]


def test_a_second_source_gives_the_common_names_that_are_nothing_else():
    rates = {"astérix": 2, "pierre": 90, "zorglub": 0.01}
    assert names_among(["Astérix", "Pierre", "pierre", "Zorglub"], rates) == {"ASTERIX"}
