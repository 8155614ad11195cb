"""The rules of Morpion."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from ardoise_core.engine.cells import Cell, grid, require_within
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, sole_leader
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.engine.shapes import Between
from ardoise_core.games.morpion.lanes import LINE_LENGTH, lanes, lanes_through

FREE = "."
MARKS = "XO"
HEAD_STARTS = Amounts(2, 4, 6)
"""Marks that are on the grid before the first move."""


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Morpion."""

    size: Annotated[int, Between(9, 19), "Cells along each side of the grid."] = 12
    target: Annotated[int | None, Between(1, 99), "Lines that win at once. Null plays the whole grid."] = None
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Line:
    """Five marks struck through."""

    seat: Annotated[int, "Who scored it."]
    cells: Annotated[tuple[Cell, ...], "From the top end, else from the left."]


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    marks: str
    """One character a cell, row by row."""
    lines: tuple[Line, ...] = ()
    mover: int = 0
    last: Cell | None = None
    first_open_lane: int = 0
    """No lane before this one can still become a line. Lanes only ever close, so it only moves forward."""


@dataclass(frozen=True, slots=True)
class Marked:
    """A player marked a cell."""

    seat: Annotated[int, "The seat concerned."]
    cell: Annotated[Cell, "Which cell."]


@dataclass(frozen=True, slots=True)
class Struck:
    """A player completed a line."""

    line: Annotated[Line, "The five marks."]


def setup(options: Options, seats: int, dice: Dice) -> State:
    seat = options.head_start_seat
    given = head_start_cells(options.size)[: head_start_of(seat, options, HEAD_STARTS)]
    return State(options, "".join(MARKS[seat] if cell in given else FREE for cell in grid(options.size)))


@cache
def head_start_cells(size: int) -> tuple[Cell, ...]:
    """Every third cell of every third row, from the middle outwards. So no lane has more than two."""
    middle = (size - 1) // 2
    spaced = [cell for cell in grid(size) if (cell.column - middle) % 3 == (cell.row - middle) % 3 == 0]
    return tuple(sorted(spaced, key=lambda cell: (cell.column - middle) ** 2 + (cell.row - middle) ** 2))


def to_act(state: State) -> tuple[int, ...]:
    return (state.mover,)


def legal(state: State, seat: int) -> list[Cell]:
    return [cell for cell, mark in zip(grid(state.options.size), state.marks, strict=True) if mark == FREE]


def apply(state: State, seat: int, cell: Cell, context: Context) -> Step[State]:
    size = state.options.size
    require_within(cell, size)
    index = cell.row * size + cell.column
    if state.marks[index] != FREE:
        raise IllegalMove("CELL_TAKEN", cell=cell)
    marks = state.marks[:index] + MARKS[seat] + state.marks[index + 1 :]

    lines, five = state.lines, MARKS[seat] * LINE_LENGTH
    for lane in lanes_through(size)[index]:
        if marks[lane] == five and may_strike(grid(size)[lane], seat, lines):
            lines += (Line(seat, grid(size)[lane]),)
    struck = lines[len(state.lines) :]

    mover = seat if struck else 1 - seat
    first_open = first_open_lane(marks, lines, size, state.first_open_lane)
    return Step(
        State(state.options, marks, lines, mover, cell, first_open),
        (Marked(seat, cell), *map(Struck, struck)),
    )


def may_strike(cells: tuple[Cell, ...], seat: int, lines: tuple[Line, ...]) -> bool:
    """Two struck lines share at most one cell."""
    wanted = set(cells)
    return all(len(wanted.intersection(line.cells)) <= 1 for line in lines if line.seat == seat)


def first_open_lane(marks: str, lines: tuple[Line, ...], size: int, start: int) -> int:
    every_lane = lanes(size)
    for number in range(start, len(every_lane)):
        lane = every_lane[number]
        for seat in (0, 1):
            if MARKS[1 - seat] not in marks[lane] and may_strike(grid(size)[lane], seat, lines):
                return number
    return len(every_lane)


def scores(state: State) -> tuple[int, ...]:
    second = sum(line.seat for line in state.lines)
    return len(state.lines) - second, second


def outcome(state: State) -> Outcome | None:
    target = state.options.target
    if target is not None and max(scores(state)) >= target:
        reason = "TARGET_REACHED"
    elif state.first_open_lane == len(lanes(state.options.size)):
        reason = "NO_LINE_LEFT"
    else:
        return None
    return Outcome(scores(state), sole_leader(scores(state), (0, 1)), reason)
