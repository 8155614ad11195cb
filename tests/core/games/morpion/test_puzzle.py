from functools import cache

import pytest

from ardoise_core import IllegalMove, Language, puzzles
from ardoise_core.engine.cells import grid
from ardoise_core.games.morpion.lanes import lanes
from ardoise_core.games.morpion.puzzle_solver import LineSolver
from ardoise_core.games.morpion.rules import FREE, MARKS
from tests.support.forced_wins import assert_agrees, told
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles


def winning_moves(state, within):
    """The brute force. A player is the sets of cells that would complete a line, with a bit for each cell."""
    size, places = state.options.size, range(len(state.marks))

    def gaps_of(seat):
        still_open = (lane for lane in lanes(size) if MARKS[1 - seat] not in state.marks[lane])
        return [
            sum(1 << place for place in places[lane] if state.marks[place] == FREE) for lane in still_open
        ]

    def after(cell, mine, theirs, my_moves, their_moves):
        """Both players after my mark, without the lines that can no longer be made in time."""
        return (
            frozenset(gaps & ~cell for gaps in mine if (gaps & ~cell).bit_count() <= my_moves),
            frozenset(gaps for gaps in theirs if not gaps & cell and gaps.bit_count() <= their_moves),
        )

    def choices(mine, theirs):
        """A cell that completes a line, or else blocks one, must be played. 0 stands for any idle cell."""
        for player in (mine, theirs):
            if urgent := [gaps for gaps in player if gaps.bit_count() == 1]:
                return urgent[:1]
        nearest_first = sorted(mine | theirs, key=int.bit_count)
        return dict.fromkeys([*(cell for gaps in nearest_first for cell in cells_in(gaps)), 0])

    @cache
    def cells_in(gaps):
        return [1 << place for place in places if gaps >> place & 1]

    def wins_by(cell, attacker, defender, moves):
        left = moves - 1
        attacker, defender = after(cell, attacker, defender, left, left)
        if 0 in attacker or not attacker:
            return bool(attacker)
        # The defender's pass comes first, since it is the quickest way to see that a move threatens nothing.
        replies = (0, *choices(defender, attacker))
        return all(can_win(*after(reply, defender, attacker, left - 1, left), left) for reply in replies)

    @cache
    def can_win(defender, attacker, moves):
        if 0 in defender or not attacker:
            return False
        return any(wins_by(cell, attacker, defender, moves) for cell in choices(attacker, defender))

    mine, theirs = gaps_of(state.mover), gaps_of(1 - state.mover)
    free = (place for place in places if state.marks[place] == FREE)
    return {str(grid(size)[place]) for place in free if wins_by(1 << place, mine, theirs, within)}


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_a_brute_force_agrees_with_each_days_par_and_right_moves(days):
    for puzzle in calendar_puzzles("morpion", days):
        assert_agrees(puzzle, winning_moves, LineSolver, stride=7)


def played(position, par, *moves):
    return puzzles.replay(
        puzzles.Puzzle("", "morpion", puzzles.Grade.FIRST, Language.EN, position, par, par), moves
    )


OPEN_THREE = "C5D5E5/A1I1A9"
BOTH_HAVE_THREE = "C5D5E5/C8D8E8"


@pytest.mark.parametrize("moves", [("B5", "A5"), ("F5", "B5")])
def test_an_open_three_wins_from_either_end(moves):
    assert played(OPEN_THREE, 2, *moves).is_solved


def test_a_four_that_can_be_blocked_is_shown_blocked():
    attempt = played(OPEN_THREE, 2, "G5")
    assert attempt.scene.view.rows[4] == "..XXXOX.."
    assert told(attempt) == "The other player marks F5, and can now stop you in time."


def test_the_defenders_own_line_is_played_out():
    attempt = played(BOTH_HAVE_THREE, 2, "I1")
    assert [line.seat for line in attempt.scene.view.lines] == [1]
    assert (len(attempt.passing_scenes), attempt.scene.remark.key, attempt.is_solved) == (3, "LOST", False)


def test_a_last_move_that_misses_points_at_the_winning_cell():
    assert told(played(OPEN_THREE, 2, "F5", "I9")) == "That is not five in a row. The winning cell was B5."


def test_a_taken_cell_is_refused():
    with pytest.raises(IllegalMove, match="CELL_TAKEN"):
        played(OPEN_THREE, 2, "c5")
