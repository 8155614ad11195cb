import pytest

from tests.support.clients import refused


@pytest.mark.parametrize(
    ("language", "word", "categories"),
    [
        ("fr", "Guitares", ["object", "instrument"]),
        ("fr", "St Étienne", ["city"]),
        ("en", "giraffe", ["animal", "mammal"]),
        ("en", "happiness", []),
    ],
)
def test_a_word_comes_with_its_categories(zoe, language, word, categories):
    assert zoe.word(language, word)["categories"] == categories


def test_the_dictionary_answers_outside_a_match(zoe):
    assert {"word": "COEURS", "playable": True}.items() <= zoe.word("fr", "Cœurs").items()
    assert zoe.word("fr", "mangeons")["playable"] is False
    assert zoe.word("EN", "tables")["playable"] is True
    assert refused(zoe.word, "de", "tisch").code == "UNKNOWN_LANGUAGE"


@pytest.mark.parametrize(
    ("language", "word", "headword", "said", "credit"),
    [
        ("fr", "Châteaux", "château", "demeure", None),
        ("fr", "mangées", "manger", "avaler", "CC BY-SA 4.0"),
        ("en", "geese", "goose", "birds", "Princeton"),
        ("en", "the", "the", "known", None),
    ],
)
def test_a_word_comes_with_the_meaning_of_its_lemma_and_its_credit(
    zoe, language, word, headword, said, credit
):
    found = zoe.word(language, word)
    assert found["headword"] == headword
    assert said in found["definition"]
    assert credit in found["definitionCredit"] if credit else found["definitionCredit"] is None


@pytest.mark.parametrize(
    ("language", "word"), [("fr", "salope"), ("en", "whores"), ("en", "zzxq"), ("fr", "4€")]
)
def test_a_rude_word_or_an_unknown_one_has_no_meaning(zoe, language, word):
    assert zoe.word(language, word)["definition"] is None
