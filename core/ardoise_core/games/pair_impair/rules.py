"""The rules of Pair / Impair."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from ardoise_core.engine.cells import Cell, grid, require_within
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import BadTerms, IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, sole_leader
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.engine.shapes import Between

HEAD_STARTS = Amounts(1, 2, 3)
"""Points."""


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Pair / Impair."""

    size: Annotated[int, Between(4, 10), "Cells along each side of the grid."] = 7
    rounds: Annotated[int, Between(1, 9), "Rounds in the match. An even number is fair to both seats."] = 4
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round."""

    starter: Annotated[int, "Who wrote the 1, and so the odd numbers."]
    path: Annotated[tuple[Cell, ...], "Where each number was written, from 1."]
    winner: Annotated[int, "Who wrote the last number."]


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    finished: tuple[Round, ...] = ()
    path: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Numbered:
    """A player wrote the next number."""

    seat: Annotated[int, "The seat concerned."]
    cell: Annotated[Cell, "Which cell."]
    number: Annotated[int, "The number written."]


@dataclass(frozen=True, slots=True)
class RoundWon:
    """Nothing is free around the last number, so whoever wrote it scores a point."""

    seat: Annotated[int, "The seat concerned."]
    round: Annotated[int, "Counted from 1."]


def setup(options: Options, seats: int, dice: Dice) -> State:
    points = head_start_of(options.head_start_seat, options, HEAD_STARTS)
    if points >= options.rounds:
        raise BadTerms("HEAD_START_NEEDS_ROUNDS", least=points + 1)
    return State(options)


def starter(state: State) -> int:
    return len(state.finished) % 2


def to_act(state: State) -> tuple[int, ...]:
    return ((starter(state) + len(state.path)) % 2,)


@cache
def around(cell: Cell, size: int) -> tuple[Cell, ...]:
    """The eight cells around this one, or fewer along an edge."""
    block = (cell.shifted(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1))
    return tuple(other for other in block if other != cell and other.is_within(size))


def open_cells(path: tuple[Cell, ...], size: int) -> tuple[Cell, ...]:
    """Where the next number may go."""
    if not path:
        return grid(size)
    taken = set(path)
    return tuple(cell for cell in around(path[-1], size) if cell not in taken)


def legal(state: State, seat: int) -> tuple[Cell, ...]:
    return open_cells(state.path, state.options.size)


def apply(state: State, seat: int, cell: Cell, context: Context) -> Step[State]:
    size = state.options.size
    require_within(cell, size)
    if cell in state.path:
        raise IllegalMove("CELL_TAKEN", cell=cell)
    if state.path and cell not in around(state.path[-1], size):
        raise IllegalMove("TOO_FAR", cell=cell, number=len(state.path), last=state.path[-1])

    path = (*state.path, cell)
    numbered = Numbered(seat, cell, len(path))
    if open_cells(path, size):
        return Step(State(state.options, state.finished, path), (numbered,))
    finished = (*state.finished, Round(starter(state), path, seat))
    return Step(State(state.options, finished), (numbered, RoundWon(seat, len(finished))))


def scores(state: State) -> tuple[int, ...]:
    winners = [each.winner for each in state.finished]
    return tuple(head_start_of(seat, state.options, HEAD_STARTS) + winners.count(seat) for seat in (0, 1))


def is_over(state: State) -> bool:
    return len(state.finished) == state.options.rounds


def outcome(state: State) -> Outcome | None:
    if not is_over(state):
        return None
    return Outcome(scores(state), sole_leader(scores(state), (0, 1)), "ROUNDS_PLAYED")
