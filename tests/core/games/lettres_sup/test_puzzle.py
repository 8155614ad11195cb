from dataclasses import replace

import pytest

from ardoise_core import Language, Refusal, puzzles
from ardoise_core.puzzles import Attempt, Grade, Puzzle
from ardoise_core.words import Tier, answers, judge
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

GAME = "lettres-sup"
# A first name in CP, an animal in CE1, a fruit in CE2 and a colour for the BAC.
PUZZLE = Puzzle("o", GAME, Grade.FIRST, Language.FR, "O Olivier,ours,,orange,,,ocre", par=4, target=3)
THREE_WORDS = ["write CP 1 Oscar", "write CE1 1 otarie", "write BAC 1 orange"]


def cells_of(view):
    return {f"{each.name} 1": each.categories[0] for each in view.ladder}


def can_fill(choices, used=frozenset()):
    return not choices or any(can_fill(choices[1:], used | {lemma}) for lemma in choices[0] - used)


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_everyday_words_fill_every_cell_and_each_of_them_is_accepted(days):
    for puzzle in calendar_puzzles(GAME, days):
        first, tier = Attempt.start(puzzle), Tier.COMMON if puzzle.grade is Grade.THIRD else Tier.BASIC
        cells, letter, lemmas = cells_of(first.scene.view), first.scene.view.wheel.letter, []
        for place, category in cells.items():
            known = answers(puzzle.language, category, letter, tier)
            assert all(first.play(f"write {place} {word}").score == 1 for word in known), (puzzle.id, place)
            lemmas.append({judge(puzzle.language, word, category).lemma for word in known})
        assert can_fill(lemmas), puzzle.id
        assert puzzle.par == len(cells)


def test_no_two_days_have_the_same_letter_and_categories():
    views = [Attempt.start(puzzle).scene.view for puzzle in calendar_puzzles(GAME, 4 * YEAR)]
    sheets = {(view.language, view.wheel.letter, frozenset(cells_of(view).values())) for view in views}
    assert len(sheets) == len(views)


@pytest.mark.parametrize("word", ["OURS", " l'ours ", "un Oûrs", "orignal", "oies"])
def test_any_word_of_the_dictionary_counts_however_it_is_typed(word):
    assert Attempt.start(PUZZLE).play(f"write ce1 1 {word}").score == 1


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("write CE1 1 lapin", "PUZZLE_WRONG_LETTER"),
        ("write CE1 1 oignon", "WORD_WRONG_CATEGORY"),
        ("write CE1 1 ourrs", "WORD_UNKNOWN"),
        ("write CE2 1 oranges", "PUZZLE_WORD_USED"),
        ("write CM2 1 ours", "PUZZLE_NO_SUCH_CELL"),
        ("accept CP 1", "PUZZLE_WRITE_OR_STOP"),
    ],
)
def test_a_refusal_says_why(move, code):
    with pytest.raises(Refusal, match=code):
        Attempt.start(PUZZLE).play("write BAC 1 orange").play(move)


def test_a_word_can_be_rubbed_out_to_use_it_in_another_cell():
    attempt = puzzles.replay(PUZZLE, ["write BAC 1 orange", "write BAC 1", "write CE2 1 orange"])
    assert [str(word) for word in attempt.scene.view.draft.words] == ["CE2 1 orange"]


def test_the_target_does_not_end_the_attempt_but_a_full_sheet_does():
    attempt = puzzles.replay(PUZZLE, THREE_WORDS)
    assert not attempt.is_finished
    assert attempt.play("write CE2 1 olive").is_solved


@pytest.mark.parametrize("ending", ["time", "stop"])
def test_the_words_written_count_at_the_end_and_an_empty_cell_is_shown_an_unused_word(ending):
    attempt = puzzles.replay(PUZZLE, [*THREE_WORDS, ending])
    assert (attempt.is_solved, attempt.score) == (True, 3)
    (missed,) = attempt.scene.view.marking.sheets[1].answers
    assert puzzles.replay(PUZZLE, [*THREE_WORDS, f"write {missed.place} {missed.text}"]).score == 4


def test_too_few_words_in_time_fail():
    attempt = puzzles.replay(PUZZLE, ["write CP 1 Oscar", "time"])
    assert not attempt.is_solved
    assert attempt.scene.remark.sentence(GAME, "en") == (
        "Time is up! You filled 1 of the 4 cells, and needed 3. You could have written “ours”."
    )


def test_the_solution_counts_even_if_the_dictionary_has_lost_it():
    puzzle = replace(PUZZLE, position=PUZZLE.position.replace("ours", "ourzé"))
    assert Attempt.start(puzzle).play("write CE1 1 l'OURZE").score == 1
