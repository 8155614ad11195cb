"""The short ladder, the shuffled one, and a ladder of one's own."""

import pytest

from ardoise_core import Language, Refusal, read_record, record_of, verify, write_record
from ardoise_core.coaching.hints import advice_for
from ardoise_core.coaching.review import remarks_on
from ardoise_core.engine.codec import encode
from ardoise_core.games.lettres_sup.ladder import LADDER, PLACES, SCHOOL_CATEGORIES, ladder_of
from ardoise_core.games.lettres_sup.marking import checked
from ardoise_core.games.lettres_sup.moves import Word
from ardoise_core.words import judge
from ardoise_core.words.members import EXTRAS
from tests.core.games.lettres_sup.samples import with_t
from tests.core.games.lettres_sup.sheets import marks, scores, stopped, with_t_again
from tests.support.matches import refusal, start


def classes(**options):
    ladder = start("lettres-sup", **options).sight().view.ladder
    return [(each.name, *each.categories) for each in ladder]


def categories(**options):
    return [category for _, *cells in classes(**options) for category in cells]


def test_the_ladder_of_school_draws_nothing_and_adds_nothing_to_what_is_stored():
    match = start("lettres-sup", ladder="school", categories=None)
    assert match.sight().view.ladder == LADDER
    assert match.referee.terms.options == {"language": "fr", "pace": "race", "seconds": 60}
    assert record_of(match).opening_draws == ()
    assert "categories" not in encode(match.position.state)


def test_the_short_ladder_is_the_first_five_categories_and_ends_with_the_bac():
    assert classes(ladder="short") == [
        ("CP", "object"),
        ("CE1", "first-name"),
        ("CE2", "animal"),
        ("CM1", "fruit-or-vegetable"),
        ("BAC", "job"),
    ]


def test_the_bac_of_a_short_ladder_wins():
    sheet = "write CP 1 table; CE1 1 Tom; CE2 1 taupe; CM1 1 tomate"
    almost = stopped(sheet, match=with_t(ladder="short"))
    assert (scores(almost), almost.outcome) == ((4, 0), None)
    outcome = stopped("write BAC 1 traducteur", match=with_t_again(almost)).outcome
    assert (outcome.scores, outcome.winners, outcome.reason) == ((5, 0), (0,), "BAC_PASSED")


def test_a_blank_stop_goes_down_one_class_of_a_short_ladder():
    match = stopped("write CP 1 table; CE1 1 Tom", match=with_t(ladder="short"))
    assert scores(stopped(match=with_t_again(match))) == (1, 0)


@pytest.mark.parametrize(
    ("move", "code"),
    [("write CM2 1 tailleur", "NOT_ON_THIS_LADDER"), ("stop BAC 2 tailleur", "NO_SUCH_CELL")],
)
def test_a_cell_that_this_ladder_lacks_is_refused(move, code):
    assert refusal(with_t(ladder="short"), move).code == code


def test_a_shuffled_ladder_has_the_same_cells_and_categories_in_an_order_that_the_seed_fixes():
    ladders = [classes(ladder="shuffled", number=number) for number in range(40)]
    for ladder in ladders:
        assert [(name, len(cells)) for name, *cells in ladder] == [
            (each.name, len(each.categories)) for each in LADDER
        ]
        assert sorted(category for _, *cells in ladder for category in cells) == sorted(SCHOOL_CATEGORIES)
        assert all(len(set(cells)) == len(cells) for _, *cells in ladder)
    assert len(set(map(tuple, ladders))) == len(ladders)
    assert classes(ladder="shuffled", number=0) == ladders[0]


def test_a_record_holds_the_draws_of_its_shuffle():
    match = start("lettres-sup", ladder="shuffled")
    record = read_record(write_record(record_of(match)))
    assert record.opening_draws
    assert verify(record).sight().view.ladder == match.sight().view.ladder


def test_a_ladder_of_ones_own_has_a_class_for_each_category():
    assert classes(categories=["city", "animal", "city"]) == [
        ("CP", "city"),
        ("CE1", "animal"),
        ("BAC", "city"),
    ]
    assert classes(categories=["colour"]) == [("BAC", "colour")]


@pytest.mark.parametrize("length", range(1, 18))
def test_a_ladder_of_any_length_uses_only_cells_of_school_and_keeps_its_order(length):
    ladder = ladder_of(SCHOOL_CATEGORIES[:length])
    assert set(ladder.places) <= set(PLACES)
    assert list(ladder.places) == sorted(ladder.places)
    assert tuple(map(ladder.category, ladder.places)) == SCHOOL_CATEGORIES[:length]
    assert (len(ladder.classes), ladder.classes[-1].name) == (min(length, 12), "BAC")


def test_a_thirteenth_category_goes_to_the_bac():
    assert classes(categories=[*["job"] * 12, "city"])[-2:] == [("1re", "job"), ("BAC", "job", "city")]


def test_ones_own_categories_may_be_cut_short_or_shuffled():
    own = ["city", "colour", "sport", "plant", "job", "animal", "object"]
    assert categories(categories=own, ladder="short") == own[:5]
    shuffled = categories(categories=own, ladder="shuffled")
    assert shuffled != own
    assert sorted(shuffled) == sorted(own)
    assert categories(categories=["job"] * 17, ladder="shuffled") == ["job"] * 17


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"categories": []}, "BAD_LENGTH"),
        ({"categories": ["job"] * 18}, "BAD_LENGTH"),
        ({"categories": ["job", "dinosaur"]}, "NOT_A_CHOICE"),
        ({"categories": "job"}, "EXPECTED_LIST"),
        ({"ladder": "long"}, "NOT_A_CHOICE"),
    ],
)
def test_a_bad_ladder_is_refused_and_the_option_named(options, code):
    with pytest.raises(Refusal) as caught:
        start("lettres-sup", **options)
    assert caught.value.code == code
    assert next(iter(options)) in caught.value.sentence("en")


def test_a_word_is_marked_by_the_category_of_this_ladder():
    match = stopped("write CP 1 tigre; CE1 1 Thomas", match=with_t(categories=["animal", "colour", "job"]))
    assert marks(match) == ["right", "wrong-category"]


def test_hints_and_the_review_follow_this_ladder():
    match = with_t(seats=3, categories=["animal", "country"]).play(0, "write CP 1 tigre")
    hint = advice_for(match.referee, match.position, 0)
    assert (hint.facts["place"], hint.facts["category"]) == ("BAC 1", "country")
    assert stopped(hint.move, match=match).outcome.winners == (0,)
    missed = stopped("write BAC 1 Tzzz", match=match)
    (remark,) = remarks_on(missed.referee, missed.log)
    assert (remark.seat, remark.slip.cost, remark.slip.better.move) == (0, 48, hint.move)


@pytest.mark.parametrize(
    ("language", "word", "mark"),
    [("fr", "se taire", "right"), ("en", "to talk", "right"), ("en", "to run", "wrong-letter")],
)
def test_a_verb_answers_for_the_letter_after_its_particle(language, word, mark):
    ladder = ladder_of(("verb",))
    assert checked(Word(ladder.places[0], word), "T", Language(language), judge, ladder).mark == mark


@pytest.mark.parametrize("letter", "LC")
def test_a_capital_answers_with_or_without_its_article(letter):
    ladder = ladder_of(("capital",))
    assert checked(Word(ladder.places[0], "Le Caire"), letter, Language.FR, judge, ladder).mark == "right"


def test_hints_alone_climb_a_ladder_of_the_extra_categories():
    match = with_t(seats=3, categories=sorted(category.value for category in EXTRAS))
    while (hint := advice_for(match.referee, match.position, 0)).move.startswith("write"):
        match = match.play(0, hint.move)
    assert stopped("write CP 1 tendre", match=match).outcome.winners == (0,)
