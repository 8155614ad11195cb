import pytest

from ardoise_core import Language, puzzles
from ardoise_core.games.architecte.house import House
from ardoise_core.games.architecte.puzzle import read
from ardoise_core.games.architecte.puzzle_solver import HouseSolver
from ardoise_core.games.architecte.rules import obstacle
from ardoise_core.games.architecte.view import elements_of
from tests.support.forced_wins import assert_agrees, brute_force, told
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles

SOME_DAYS = sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE])


@pytest.mark.parametrize("days", SOME_DAYS)
def test_a_brute_force_agrees_with_each_days_par_and_right_moves(days):
    for puzzle in calendar_puzzles("architecte", days):
        assert_agrees(puzzle, brute_force("architecte"), HouseSolver)


@pytest.mark.parametrize("days", SOME_DAYS)
def test_each_days_house_keeps_to_the_limits(days):
    for puzzle in calendar_puzzles("architecte", days):
        house = House()
        for element in elements_of(read(puzzle.position).house):
            assert obstacle(house, element.room, element.direction) is None
            house = house.with_element(element.room, element.direction, element.seat)


def test_a_last_turn_that_misses_is_told_a_turn_that_wins():
    position = "uA3 uA3/cB3U gB2S gA3U/gA2S gA3E uA3W"
    puzzle = puzzles.Puzzle("", "architecte", puzzles.Grade.FIRST, Language.EN, position, 1, 1)
    attempt = puzzles.replay(puzzle, ["door N go N"])
    assert (
        told(attempt)
        == "The other player can still build. You had to build a window to the south, then go downstairs."
    )
    assert attempt.scene.remark.facts["room"] == "upper-A3"
    assert puzzles.replay(puzzle, ["window S go D"]).is_solved
