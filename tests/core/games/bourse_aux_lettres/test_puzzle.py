from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

import pytest

from ardoise_core import Language, Refusal, puzzles
from ardoise_core.games.bourse_aux_lettres.rules import LOT, LOT_PRICE, payout
from ardoise_core.puzzles import Attempt, Grade, Puzzle
from ardoise_core.words import Tier, is_decent, vocabulary
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

GAME = "bourse-aux-lettres"
ONE_WORD = Puzzle("one", GAME, Grade.FIRST, Language.FR, "PATRON", par=40, target=20)
TWO_WORDS = Puzzle("two", GAME, Grade.THIRD, Language.EN, "NOTICE GATE", par=60, target=60)


def most_that_any_words_pay(letters):
    """If every string of letters were a word."""
    ways = [
        max(payout(length), LOT_PRICE * (length == LOT)) + most_that_any_words_pay(letters - length)
        for length in range(LOT, letters + 1)
    ]
    return max(ways, default=0)


@cache
def words_by_letters(language, tier):
    words = {}
    for word in vocabulary(language, tier):
        words.setdefault(tuple(sorted(word)), []).append(word)
    return words


def everyday_answers(puzzle, rack):
    """Every word and every pair of words that reaches the target, with what it pays."""
    known = words_by_letters(puzzle.language, Tier.BASIC if puzzle.grade is Grade.FIRST else Tier.COMMON)
    lots = {lot for size in range(LOT, len(rack) + 1) for lot in combinations(sorted(rack), size)}
    words = [word for lot in sorted(lots) for word in known.get(lot, ())]
    short = [word for word in words if payout(len(word)) < puzzle.target]
    pairs = [
        pair for pair in permutations(short, 2) if sum(payout(len(word)) for word in pair) >= puzzle.target
    ]
    held = Counter(rack)
    answers = [(word,) for word in words if word not in short]
    answers += [pair for pair in pairs if len(both := "".join(pair)) <= len(rack) and Counter(both) <= held]
    return {answer: sum(payout(len(word)) for word in answer) for answer in answers}


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_everyday_words_reach_the_par_nothing_can_beat_it_and_every_answer_is_accepted(days):
    for puzzle in calendar_puzzles(GAME, days):
        rack = Attempt.start(puzzle).scene.view.racks[0]
        answers = everyday_answers(puzzle, rack)
        assert max(answers.values()) == puzzle.par == most_that_any_words_pay(len(rack)), puzzle.id
        for words, ecus in answers.items():
            attempt = puzzles.replay(puzzle, [f"word {word}" for word in words])
            assert (attempt.is_solved, attempt.score) == (True, ecus), (puzzle.id, words)


def test_no_rack_comes_twice_or_spells_a_rude_word():
    year = calendar_puzzles(GAME)
    racks = [(puzzle.language, Attempt.start(puzzle).scene.view.racks[0]) for puzzle in year]
    assert len(set(racks)) == len(racks)
    for language, rack in racks:
        runs = [rack[start:end] for start, end in combinations(range(len(rack) + 1), 2) if end - start > 2]
        assert all(is_decent(language, run) for run in runs), rack


def test_a_rare_word_counts_however_it_is_typed():
    assert "TAON" not in vocabulary(Language.FR, Tier.COMMON)
    attempt = Attempt.start(ONE_WORD).play("  Word tàon ")
    assert (attempt.is_solved, attempt.score) == (True, 20)
    assert attempt.scene.remark.sentence(GAME, "en") == "20 écus, well done! PATRON would have paid 40."


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("word PRTAON", "WORD_UNKNOWN"),
        ("word PORTA", "WORD_CONJUGATED"),
        ("word PARTIR", "LETTERS_MISSING"),
        ("word OR", "WORD_TOO_SHORT"),
        ("sell PAT", "PUZZLE_WORDS_ONLY"),
        ("spin 1", "PUZZLE_WORDS_ONLY"),
    ],
)
def test_a_refusal_says_why(move, code):
    with pytest.raises(Refusal, match=code):
        Attempt.start(ONE_WORD).play(move)


def test_the_solution_counts_even_if_the_dictionary_has_lost_it():
    assert Attempt.start(replace(ONE_WORD, position="PRTAON")).play("word prtaon").score == 40


def test_a_first_word_leaves_the_puzzle_open_and_stopping_there_hints_at_the_solution():
    attempt = Attempt.start(TWO_WORDS).play("word GET")
    assert not attempt.is_finished
    assert attempt.scene.remark.sentence(GAME, "en") == "GET pays 10 écus. You need 50 more."
    assert attempt.play("done").scene.remark.sentence(GAME, "en") == (
        "10 écus, and you needed 60. There was a word of 6 letters: NO…"
    )


def test_the_attempt_fails_as_soon_as_the_letters_left_cannot_reach_the_target():
    attempt = puzzles.replay(TWO_WORDS, ["word GET", "word CAT"])
    assert (attempt.is_finished, attempt.is_solved, attempt.score) == (True, False, 20)
