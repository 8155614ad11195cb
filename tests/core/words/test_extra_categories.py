"""The categories that only a ladder of one's own asks for."""

import pytest

from ardoise_core import Language
from ardoise_core.engine.verdicts import Finding
from ardoise_core.words import Amendment, Amendments, amended, dictionary_spelling, is_decent, judge
from ardoise_core.words.members import EXTRAS


@pytest.mark.parametrize(
    ("language", "category", "right", "wrong"),
    [
        ("fr", "verb", "Être, s'asseoir, sous-estimer, faire du vélo", "mangeons, table, officier de police"),
        ("en", "verb", "be, to run, went, give up, carpool", "goed, happy, table lamp, hat"),
        ("fr", "adjective", "belles, fatiguée, vieil, marron", "table, manger, grand cheval"),
        ("en", "adjective", "bigger, boring, well-groomed, French", "table, quickly, big dog"),
        ("fr", "mammal", "la lionne, ours polaire, chauves-souris", "requin, cerf-volant, chien de mer"),
        ("en", "mammal", "mice, sea lion, melon-headed whale", "shark, seahorse, big dog"),
        ("fr", "capital", "Le Caire, Pékin, Bruxelles", "Lyon, New York, France"),
        ("en", "capital", "Washington D.C., Kiev, The Hague", "Sydney, New York, France"),
        ("fr", "language", "l'anglais, chinois cantonais, wolof", "belge, France, tigre"),
        ("en", "language", "Farsi, Old English, sign language", "Belgian, France, slave"),
        ("fr", "nationality", "Françaises, néo-zélandais, grecque", "France, wolof, parisien"),
        ("en", "nationality", "Swiss, Germans, New Zealander", "France, Latin, Londoner"),
    ],
)
def test_a_category_takes_its_members_as_typed_and_no_others(language, category, right, wrong):
    typed = [*right.split(", "), *wrong.split(", ")]
    assert [word for word in typed if judge(Language(language), word, category).is_accepted] == right.split(
        ", "
    )


@pytest.mark.parametrize(
    ("language", "category", "forms"),
    [
        ("fr", "adjective", "beau, belle, beaux"),
        ("fr", "verb", "laver, se laver"),
        ("fr", "capital", "Londres, London"),
        ("en", "verb", "go, goes, going, went, to go"),
        ("en", "adjective", "happy, happier, happiest"),
    ],
)
def test_the_forms_of_a_word_are_one_answer(language, category, forms):
    (lemma,) = {judge(Language(language), form, category).lemma for form in forms.split(", ")}
    assert lemma == forms.partition(",")[0].upper()


def test_a_conjugated_french_verb_is_refused_as_such():
    assert judge(Language.FR, "mangeons", "verb").finding is Finding.CONJUGATED


@pytest.mark.parametrize(
    ("language", "category", "word"),
    [
        ("en", "verb", "fucking"),
        ("en", "adjective", "shitty"),
        ("en", "adjective", "bare-ass"),
        ("fr", "verb", "enculer"),
    ],
)
def test_a_stranger_cannot_show_a_rude_word(language, category, word):
    spelling = dictionary_spelling(Language(language), word, category)
    assert spelling is None or not is_decent(Language(language), spelling)


@pytest.mark.parametrize("category", sorted(EXTRAS))
def test_a_host_may_add_to_each(category):
    with amended(Amendments([Amendment(Language.FR, category, "tzouk", is_added=True)])):
        assert judge(Language.FR, "tzouk", category).is_accepted


def test_a_capital_that_a_host_removes_is_refused_with_or_without_its_article():
    with amended(Amendments([Amendment(Language.FR, "capital", "Le Caire", is_added=False)])):
        assert not any(judge(Language.FR, text, "capital").is_accepted for text in ("Le Caire", "LECAIRE"))
