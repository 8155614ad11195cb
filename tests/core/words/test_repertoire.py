from string import ascii_uppercase

import pytest

from ardoise_core import Language
from ardoise_core.wheel import ring_of
from ardoise_core.words import Category, Tier, answers, judge, letters_of, without_article

EVERY_LIST = [(language, category) for language in Language for category in Category]
# As docs/playing/words.md lists them.
WITHOUT_AN_ANSWER = {
    "fr": {"clothing": "WXYZ", "body-part": "KWX", "colour": "XY", "sport": "X", "capital": "X"}
    | dict.fromkeys(("country", "verb", "nationality"), "WX"),
    "en": {"body-part": "XY"}
    | dict.fromkeys(("country", "clothing", "sport", "adjective", "mammal", "capital", "nationality"), "X"),
}


@pytest.mark.parametrize(("language", "category"), EVERY_LIST)
def test_every_answer_is_accepted_begins_with_its_letter_and_is_given_once(language, category):
    for letter in ascii_uppercase:
        written = answers(language, category, letter, Tier.WIDE)
        verdicts = [judge(language, answer, category) for answer in written]
        assert [verdict.word for verdict in verdicts if not verdict.is_accepted] == []
        assert all(
            without_article(language, answer)[0] == letters_of(answer)[0] == letter for answer in written
        )
        assert len({verdict.lemma for verdict in verdicts}) == len(written), written


def test_answers_are_spelt_in_full_and_each_tier_adds_to_the_one_before():
    basic, common, wide = (answers(Language.FR, "animal", "e", tier) for tier in Tier)
    assert basic[0] == "éléphant"
    assert len(basic) < len(common) < len(wide)
    assert (wide[: len(common)], common[: len(basic)]) == (common, basic)


@pytest.mark.parametrize(("language", "category"), EVERY_LIST)
def test_every_letter_of_the_wheel_has_an_answer_and_so_has_nearly_every_other(language, category):
    lacking = "".join(
        letter for letter in ascii_uppercase if not answers(language, category, letter, Tier.WIDE)
    )
    assert lacking == WITHOUT_AN_ANSWER[language].get(category, "")
    assert not set(lacking) & set(ring_of(language))


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("category", ["first-name", "animal", "job", "city"])
def test_a_category_that_the_ladder_asks_for_twice_has_two_answers_for_each_letter_of_the_wheel(
    language, category
):
    letters = [letter for letter in ring_of(language) if letter.isalpha()]
    assert [letter for letter in letters if len(answers(language, category, letter, Tier.WIDE)) < 2] == []
