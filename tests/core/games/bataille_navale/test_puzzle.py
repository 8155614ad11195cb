from collections import Counter

import pytest

from ardoise_core import IllegalMove, Language, puzzles
from ardoise_core.engine.cells import Cell, grid
from ardoise_core.games.bataille_navale.fleets import SHAPES, SIZE, Fleet, berths, shapes_by_berth
from ardoise_core.games.bataille_navale.rules import inspected
from tests.support.forced_wins import told
from tests.support.markers import sampled
from tests.support.puzzles import EVERY_GRADE, YEAR, calendar_puzzles


def fleets_that_agree(chart):
    """The brute force: every legal fleet that agrees with what the player is shown."""
    known = chart.hits | chart.misses
    missing = Counter(SHAPES[Fleet.BOX]) - Counter(shapes_by_berth(Fleet.BOX)[ship] for ship in chart.sunk)
    fleets = {frozenset(chart.sunk)}
    for shape in missing.elements():
        places = [ship for ship in berths(shape) if known.isdisjoint(ship.cells)]
        fleets = {
            fleet | {ship}
            for fleet in fleets
            for ship in places
            if all(ship.cells.isdisjoint(other.cells | other.sides()) for other in fleet)
        }
    return [inspected(tuple(fleet), Fleet.BOX) for fleet in fleets]


@pytest.mark.parametrize("days", sampled([EVERY_GRADE, YEAR], quick=[EVERY_GRADE]))
def test_a_brute_force_finds_one_fleet_and_just_its_cells_are_hits(days):
    for puzzle in calendar_puzzles("bataille-navale", days):
        start = puzzles.Attempt.start(puzzle)
        chart = start.scene.view.charts[1]
        (fleet,) = fleets_that_agree(chart)
        hidden = {str(cell) for ship in fleet for cell in ship.cells - chart.hits}
        assert {move for move in start.scene.legal_moves if start.play(move).score == 0} == hidden
        in_another_order = puzzles.replay(puzzle, sorted(hidden, reverse=True))
        assert (in_another_order.is_solved, in_another_order.score, puzzle.par) == (True, 0, 0)


def played(*moves):
    """The ship of 4 is on A10 to D10, and a ship of 3 on G8 to I8."""
    parts = (
        "A1 B1 C1 D1 B2  F1 G1 H1  A4 B4  D4 E4  G4 H4",
        "A10 B10 C10 D10  G8 H8 I8",
        "J6  C9 C8",
    )
    position = "/".join(
        f"{sum(1 << grid(SIZE).index(Cell.from_text(cell)) for cell in part.split()):x}" for part in parts
    )
    puzzle = puzzles.Puzzle("", "bataille-navale", puzzles.Grade.SECOND, Language.EN, position, 0, 2)
    return puzzles.replay(puzzle, moves)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("E1", "no ship can lie beside a sunk one"),
        ("J6", "none of the last ships fits there"),
        ("C8", "with a ship there, the rest of the fleet would not fit"),
        ("G8 H8 I8 C8", "the last ship does not fit there"),
    ],
)
def test_a_miss_says_how_the_player_could_have_known(moves, why):
    assert told(played(*moves.split())) == f"Miss: {why}. You may miss once more."


def test_the_ships_stay_hidden_until_one_miss_too_many():
    last_chance, failed = played("J6", "C8"), played("J6", "C8", "C9")
    assert (last_chance.is_finished, last_chance.scene.view.charts[1].ships) == (False, None)
    assert (failed.is_finished, failed.is_solved, len(failed.scene.view.charts[1].ships)) == (True, False, 7)


def test_an_allowed_miss_counts_in_the_score():
    attempt = played("J6", "A10", "B10", "C10", "D10", "G8", "H8", "I8")
    assert (attempt.is_solved, attempt.score) == (True, 1)


def test_a_cell_that_was_fired_at_is_refused():
    with pytest.raises(IllegalMove, match="ALREADY_FIRED"):
        played("J10")
