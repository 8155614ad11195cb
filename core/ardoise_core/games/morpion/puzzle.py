"""Morpion's puzzle: force a line of five in two, three or four moves, by grade.

Two moves are one fork. Three and four need threats in the right order, and only one first move works.

A position is the crosses, a slash and the rings, each row by row: `D4E4F5/C3E5E6`. The crosses are to move.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ardoise_core.engine.cells import Cell, grid
from ardoise_core.engine.languages import Language
from ardoise_core.games.morpion import GAME
from ardoise_core.games.morpion.lanes import lanes
from ardoise_core.games.morpion.patterns import Side, members, sheet_of
from ardoise_core.games.morpion.puzzle_solver import LineSearch, LineSolver
from ardoise_core.games.morpion.rules import FREE, MARKS, Options, State
from ardoise_core.puzzles.contract import Draft, Grade
from ardoise_core.puzzles.forced_wins import ForcedWin

SIZE = 9
# A mark goes on the best of so many cells drawn at random, which makes grids that look played.
CELLS_DRAWN = 7


class Recipe(NamedTuple):
    moves: int
    marks_each: range
    most_answers: int


RECIPES = {
    Grade.FIRST: Recipe(moves=2, marks_each=range(6, 10), most_answers=2),
    Grade.SECOND: Recipe(moves=3, marks_each=range(7, 12), most_answers=1),
    Grade.THIRD: Recipe(moves=4, marks_each=range(9, 15), most_answers=1),
}


class Grid(NamedTuple):
    """A position as the search sees it, with the cells of the crosses."""

    crosses: Side
    rings: Side
    free: int
    crossed: int


def make(random: Random, grade: Grade, language: Language) -> Draft:
    recipe = RECIPES[grade]
    while True:
        for position in _random_game(random, recipe.marks_each):
            if _fits(position, recipe):
                return Draft(_write(position), recipe.moves, recipe.moves)


def _random_game(random: Random, marks_each: range) -> Iterator[Grid]:
    """Its positions with the crosses to move. Nobody ever gets four marks in a lane."""
    sheet = sheet_of(SIZE)
    crosses = rings = ((1 << len(lanes(SIZE))) - 1, 0, 0, 0, 0)
    free, crossed = (1 << SIZE**2) - 1, 0

    def next_cell(mine: Side, theirs: Side) -> int:
        drawn = random.sample(members(free & ~sheet.cells_of(mine[3])), CELLS_DRAWN)
        return sheet.ranked(mine, theirs, sum(1 << cell for cell in drawn))[0]

    for count in range(1, marks_each.stop):
        cell = next_cell(crosses, rings)
        crosses, rings = sheet.mark(crosses, rings, cell)
        free, crossed = free ^ 1 << cell, crossed | 1 << cell
        cell = next_cell(rings, crosses)
        rings, crosses = sheet.mark(rings, crosses, cell)
        free ^= 1 << cell
        if count in marks_each:
            yield Grid(crosses, rings, free, crossed)


def _fits(position: Grid, recipe: Recipe) -> bool:
    sheet, (crosses, rings, free, _) = sheet_of(SIZE), position
    search = LineSearch(sheet)
    if search.can_win(crosses, rings, free, recipe.moves - 1):
        return False
    # Most positions are turned down on their fours and open threes alone, which are quick to search.
    threats = sheet.cells_of(crosses[3]) & free | sheet.shared(crosses[2], free)
    answers = 0
    for cells in (threats, free & ~threats):
        for cell in members(cells):
            answers += search.wins_by(crosses, rings, free, cell, recipe.moves)
            if answers > recipe.most_answers:
                return False
        if not answers:
            return False
    return True


def _write(position: Grid) -> str:
    ringed = (1 << SIZE**2) - 1 - position.free - position.crossed
    return "/".join(
        "".join(str(grid(SIZE)[cell]) for cell in reversed(members(marked)))
        for marked in (position.crossed, ringed)
    )


def read(position: str) -> State:
    marks = {
        Cell.from_text(cells[start : start + 2]): mark
        for mark, cells in zip(MARKS, position.split("/"), strict=True)
        for start in range(0, len(cells), 2)
    }
    return State(Options(size=SIZE, target=1), "".join(marks.get(cell, FREE) for cell in grid(SIZE)))


KIND = ForcedWin(
    game=GAME,
    read=read,
    solver=LineSolver,
    last_move_facts=lambda state: {"last": state.last},
    missed_facts=lambda state: {"cell": state.last},
    longest_refutation=3,
).kind(make)
