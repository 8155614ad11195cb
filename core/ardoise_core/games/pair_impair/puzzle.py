"""The puzzle of Pair / Impair: shut the other player in, in two, three or four moves, by grade.

Only one first move wins. Every other one loses the round, so that no right idea fails for being slow. In the
first grade, the wrong ones lose at once, which a child can see by looking one move ahead. In the third, at
least three wrong moves along the way look safe.

A position is the grid's size, the cell of the 1, and each step from there as on a telephone's keypad, where 2
is up and 9 is down to the right: `5 B3 38896`. The player has the odd numbers.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ardoise_core.engine.cells import Cell, grid
from ardoise_core.engine.languages import Language
from ardoise_core.games.pair_impair import GAME
from ardoise_core.games.pair_impair.puzzle_solver import DeadEndSolver
from ardoise_core.games.pair_impair.rules import Options, State, open_cells
from ardoise_core.puzzles.contract import Draft, Grade
from ardoise_core.puzzles.forced_wins import ForcedWin, longest_defence, winning_moves


class Recipe(NamedTuple):
    moves: int
    size: int
    numbers_written: range
    punished_within: int
    """A wrong first move loses in at most so many moves, so that its refutation can be played out."""
    fewest_decoys: int
    """Along the solution, the wrong moves that do not lose at once."""


FEWEST_CHOICES = 3
RECIPES = {
    Grade.FIRST: Recipe(moves=2, size=5, numbers_written=range(8, 19, 2), punished_within=1, fewest_decoys=0),
    Grade.SECOND: Recipe(
        moves=3, size=6, numbers_written=range(12, 27, 2), punished_within=4, fewest_decoys=1
    ),
    Grade.THIRD: Recipe(
        moves=4, size=6, numbers_written=range(16, 27, 2), punished_within=6, fewest_decoys=3
    ),
}


def make(random: Random, grade: Grade, language: Language) -> Draft:
    recipe = RECIPES[grade]
    while True:
        for state in _random_round(random, recipe):
            if _fits(state, recipe):
                return Draft(_write(state), recipe.moves, recipe.moves)


def _random_round(random: Random, recipe: Recipe) -> Iterator[State]:
    """The positions along a random path that have enough numbers and enough choices."""
    path: tuple[Cell, ...] = (random.choice(grid(recipe.size)),)
    while len(path) < recipe.numbers_written.stop and (choices := open_cells(path, recipe.size)):
        if len(path) in recipe.numbers_written and len(choices) >= FEWEST_CHOICES:
            yield State(Options(size=recipe.size, rounds=1), path=path)
        path = (*path, random.choice(choices))


def _fits(state: State, recipe: Recipe) -> bool:
    solver = DeadEndSolver(state)
    if len(solver.sound_moves) != 1:
        return False
    answer, *others = solver.moves
    return (
        not solver.wins(answer, recipe.moves - 1)
        and solver.wins(answer, recipe.moves)
        and all(solver.loses(move, recipe.punished_within) for move in others)
        and _decoys(state, recipe.moves) >= recipe.fewest_decoys
    )


def _decoys(state: State, moves: int) -> int:
    count = 0
    for left in range(moves, 1, -1):
        solver = DeadEndSolver(state)
        answers = winning_moves(solver, left)
        count += sum(move not in answers and not solver.loses(move, 1) for move in solver.moves)
        state = _FORCED_WIN.after(state, answers[0])
        state = _FORCED_WIN.after(state, longest_defence(DeadEndSolver(state), left - 1))
    return count


def _write(state: State) -> str:
    keys = (5 + 3 * (to.row - at.row) + to.column - at.column for at, to in pairwise(state.path))
    return f"{state.options.size} {state.path[0]} {''.join(map(str, keys))}"


def read(position: str) -> State:
    size, first, keys = position.split()
    path = [Cell.from_text(first)]
    for key in keys:
        row, column = divmod(int(key) - 1, 3)
        path.append(path[-1].shifted(column - 1, row - 1))
    return State(Options(size=int(size), rounds=1), path=tuple(path))


def _last_number(state: State) -> dict[str, object]:
    path = state.path or state.finished[-1].path
    return {"last": path[-1], "number": len(path)}


_FORCED_WIN = ForcedWin(
    game=GAME,
    read=read,
    solver=DeadEndSolver,
    last_move_facts=_last_number,
    missed_facts=lambda state: {"cell": state.finished[-1].path[-1]},
    longest_refutation=max(recipe.punished_within for recipe in RECIPES.values()),
)
KIND = _FORCED_WIN.kind(make)
