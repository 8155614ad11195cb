"""Where ships that may not touch can lie in the water that is left. A set of cells has one bit for each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ardoise_core.engine.cells import Cell, grid
from ardoise_core.games.bataille_navale.fleets import SIZE, Ship, berths


class Berth(NamedTuple):
    cells: int
    barred: int
    """Its cells and those along its sides, where no other ship can be."""


def bits_of(cells: Iterable[Cell]) -> int:
    return sum(1 << cell.row * SIZE + cell.column for cell in cells)


def cells_of(bits: int) -> frozenset[Cell]:
    return frozenset(cell for place, cell in enumerate(grid(SIZE)) if bits >> place & 1)


@cache
def _berths(shape: Ship) -> tuple[Berth, ...]:
    return tuple(Berth(bits_of(ship.cells), bits_of(ship.cells | ship.sides())) for ship in berths(shape))


def berths_within(shape: Ship, water: int) -> list[Berth]:
    return [berth for berth in _berths(shape) if berth.cells & water == berth.cells]


def coverable(shapes: Iterable[Ship], water: int) -> int:
    """The cells that one of these ships could cover, if it were alone."""
    cells = 0
    for shape in shapes:
        for berth in berths_within(shape, water):
            cells |= berth.cells
    return cells


def has_other_layout(shapes: Sequence[Ship], water: int, known: int) -> bool:
    """Whether all these ships fit in the water on any cells but the known ones."""
    return any(cells != known for cells in _layouts([berths_within(shape, water) for shape in shapes], 0, 0))


def _layouts(choices: Sequence[Sequence[Berth]], covered: int, barred: int) -> Iterator[int]:
    """The cells covered, for each way to take one berth from each list."""
    if not choices:
        yield covered
        return
    for berth in choices[0]:
        if not berth.cells & barred:
            yield from _layouts(choices[1:], covered | berth.cells, barred | berth.barred)
