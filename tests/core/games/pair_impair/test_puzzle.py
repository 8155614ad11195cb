import pytest

from ardoise_core import puzzles
from ardoise_core.games.pair_impair.puzzle_solver import DeadEndSolver
from tests.support.forced_wins import assert_agrees, brute_force, told
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

SOME_DAYS = sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE])


@pytest.mark.parametrize("days", SOME_DAYS)
def test_a_brute_force_agrees_with_each_days_par_and_right_moves(days):
    for puzzle in calendar_puzzles("pair-impair", days):
        assert_agrees(puzzle, brute_force("pair-impair"), DeadEndSolver)


@pytest.mark.parametrize("days", SOME_DAYS)
def test_every_wrong_first_move_is_played_out_until_the_player_is_shut_in(days):
    for puzzle in calendar_puzzles("pair-impair", days):
        start, answer = puzzles.Attempt.start(puzzle), puzzles.solution(puzzle)[0]
        wrong = [start.play(move) for move in start.scene.legal_moves if move != answer]
        assert len(wrong) >= 2
        for attempt in wrong:
            (ended,) = attempt.scene.view.finished
            assert ended.winner != attempt.scene.seat
            assert told(attempt).endswith(f"nothing is free around the {len(ended.path)}.")
            assert puzzle.grade > 1 or len(attempt.passing_scenes) == 1
