import re
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from ardoise_core import Language, Refusal
from ardoise_core.bots.contract import Level
from ardoise_core.engine.cells import Cell
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.game import Context
from ardoise_core.engine.verdicts import DECENT, Finding, Verdict
from ardoise_core.games.mots_croises import rules
from ardoise_core.games.mots_croises.moves import Letter, Write
from ardoise_core.puzzles import Attempt, Grade, Puzzle, endless
from ardoise_core.puzzles.attempts import bot_attempt
from ardoise_core.words import Tier, is_decent, judge, vocabulary
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

GAME = "mots-croises"
GRID = "7/2INTO1/5U1/2LIST1/4A2/2BAD2/7"
PUZZLE = Puzzle("mouth", GAME, Grade.FIRST, Language.EN, f"{GRID}, F1=M F5=H, C1=W C3=L", par=7, target=4)


def lines_of(view):
    columns = ["".join(row[column] for row in view.rows) for column in range(view.size)]
    for number in range(view.size):
        yield view.rows[number], [Cell(place, number) for place in range(view.size)]
        yield columns[number], [Cell(number, place) for place in range(view.size)]


@cache
def words_fitting(language, tier, pattern):
    return re.findall(f" ({pattern})(?= )", spaced_words(language, tier, len(pattern)))


@cache
def spaced_words(language, tier, length):
    return " ".join(["", *(word for word in vocabulary(language, tier) if len(word) == length), ""])


def everyday_moves(view, tier):
    """Every move whose words are all of this tier, with its points by the game's rules."""

    def judge_in_tier(language, word, use):
        if use == DECENT:
            return judge(language, word, use)
        return Verdict(word, Finding.ACCEPTED if word in vocabulary(language, tier) else Finding.UNKNOWN, use)

    options = rules.Options(view.size, view.language, decent_words=True)
    state = rules.State(options, "".join(view.rows), "".join(view.authors), view.words)
    moves = {}
    for line, cells in lines_of(view):
        for start, end in combinations(range(view.size + 1), 2):
            free = [place for place in range(start, end) if line[place] == rules.FREE]
            is_whole_run = not (line[:start][-1:].isalpha() or line[end:][:1].isalpha())
            if len(free) != 2 or not is_whole_run:
                continue
            if not any(view.rows[row][column].isalpha() for column, row in around(cells, free, view.size)):
                continue
            for word in words_fitting(view.language, tier, line[start:end]):
                move = Write(*(Letter(cells[place], word[place - start]) for place in free))
                try:
                    step = rules.apply(state, 0, move, Context(0, Dice(b""), judge_in_tier))
                except Refusal:
                    continue
                moves[str(move)] = step.state.scores[0]
    return moves


def around(cells, places, size):
    """A move that touches no letter scores 2, which is below any target."""
    return [side for place in places for side in cells[place].sides() if side.is_within(size)]


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_an_everyday_move_reaches_the_par_and_every_move_that_reaches_the_target_is_accepted(days):
    for puzzle in calendar_puzzles(GAME, days):
        first = Attempt.start(puzzle)
        moves = everyday_moves(first.scene.view, Tier.BASIC if puzzle.grade is Grade.FIRST else Tier.COMMON)
        assert puzzle.par in moves.values(), puzzle.id
        for move, points in moves.items():
            if points >= puzzle.target - 1:
                attempt = first.play(move)
                assert (attempt.is_solved, attempt.score) == (points >= puzzle.target, points), (
                    puzzle.id,
                    move,
                )


@pytest.mark.parametrize("seed", sampled(list("abcde"), quick=["a"]))
def test_the_par_is_masters_score_and_no_word_that_master_knows_beats_it(seed):
    """On new puzzles, since a past day keeps its par when master learns more words."""
    for language, grade in product(Language, Grade):
        puzzle = endless(GAME, grade, language, seed)
        assert bot_attempt(puzzle, Level.MASTER, Random(0)).score == puzzle.par
        assert max(everyday_moves(Attempt.start(puzzle).scene.view, Tier.WIDE).values()) == puzzle.par


def test_every_grid_is_made_of_playable_words_and_reads_decently():
    for puzzle in calendar_puzzles(GAME):
        for line, _ in lines_of(Attempt.start(puzzle).scene.view):
            assert all(judge(puzzle.language, word).is_accepted for word in re.findall(r"\w\w+", line))
            assert len(line.replace(".", "")) <= 2 or is_decent(puzzle.language, line), puzzle.id


def test_a_poor_move_fails_and_is_shown_where_a_plain_one_goes():
    attempt = Attempt.start(PUZZLE).play("a7=p  A6 = Û")
    assert (attempt.is_finished, attempt.is_solved) == (True, False)
    assert attempt.scene.remark.facts["cells"] == ["C1", "C3"]
    assert attempt.scene.remark.sentence(GAME, "en") == (
        "UP: 2 points, and you needed 4. Two letters in C1 and C3 score 4."
    )


def test_a_move_that_is_enough_is_told_the_richest():
    assert Attempt.start(PUZZLE).play("C1=W C3=L").scene.remark.sentence(GAME, "en") == (
        "WILL: 4 points, well done! Master Quill scores 7 with MOUTH + AH."
    )


def test_a_rare_word_counts_and_may_beat_the_par():
    assert "RILL" not in vocabulary(Language.EN, Tier.WIDE)
    attempt = Attempt.start(replace(PUZZLE, par=3, target=3)).play("C1=R C3=L")
    assert (attempt.is_solved, attempt.score, attempt.scene.remark.key) == (True, 4, "ABOVE_PAR")


@pytest.mark.parametrize(
    ("move", "code"),
    [("C1=Q C3=Q", "WORD_UNKNOWN"), ("C2=A C3=L", "CELL_TAKEN"), ("A1=A G7=T", "NOT_ONE_WORD")],
)
def test_a_refusal_says_why(move, code):
    with pytest.raises(Refusal, match=code):
        Attempt.start(PUZZLE).play(move)


def test_the_solution_counts_even_if_the_dictionary_has_lost_it():
    assert Attempt.start(replace(PUZZLE, position=f"{GRID}, F1=Q F5=Q")).play("F1=Q F5=Q").score == 7
