"""Makes the puzzles of Bataille navale, and reads and writes their positions.

It starts from a sea where every cell is known but those of the last ships. It then gives cells back to the
unknown, in the shapes of ships so that they mislead, for as long as the last ships fit in only one way.

A position is three sets of cells, as hexadecimal numbers whose lowest bit is A1: the sunk ships, the ships
afloat, and the water not yet fired at. Ships never touch, so their cells are enough to tell them apart.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ardoise_core.engine.cells import Cell, grid
from ardoise_core.engine.languages import Language
from ardoise_core.games.bataille_navale.fleets import SHAPES, SIZE, Fleet, Ship, scatter
from ardoise_core.games.bataille_navale.puzzle_solver import (
    berths_within,
    bits_of,
    cells_of,
    coverable,
    has_other_layout,
)
from ardoise_core.games.bataille_navale.rules import Sea
from ardoise_core.puzzles.contract import Draft, Grade

FLEET = Fleet.BOX


class Recipe(NamedTuple):
    afloat: tuple[tuple[int, ...], ...]
    """The sets of ships that may be left, by their rank in the fleet. 0 is the carrier."""
    most_water: int
    """Cells that are not fired at, and hide nothing."""
    fewest_misleading: int
    """Of those, the cells that a ship could cover if it were alone."""
    fewest_berths: int
    """For each ship afloat, the places where it would fit if it were alone."""
    misses_allowed: int


RECIPES = {
    Grade.FIRST: Recipe(
        ((1,), (2,), (0,)), most_water=8, fewest_misleading=0, fewest_berths=1, misses_allowed=4
    ),
    Grade.SECOND: Recipe(
        ((0, 1, 2), (0, 2, 3), (1, 2, 3)),
        most_water=10,
        fewest_misleading=4,
        fewest_berths=1,
        misses_allowed=3,
    ),
    Grade.THIRD: Recipe(
        ((0, 1, 2, 3), (0, 1, 2, 3, 4)), most_water=30, fewest_misleading=8, fewest_berths=3, misses_allowed=0
    ),
}


def make(random: Random, grade: Grade, language: Language) -> Draft:
    recipe = RECIPES[grade]
    ranks = random.choice(recipe.afloat)
    shapes = [SHAPES[FLEET][rank] for rank in ranks]
    while True:
        ships = scatter(FLEET, random.choice)
        sunk = [ship for rank, ship in enumerate(ships) if rank not in ranks]
        afloat = bits_of(cell for rank in ranks for cell in ships[rank].cells)
        water = _misleading_water(random, shapes, afloat, sunk, recipe.most_water)
        if _fits(shapes, afloat, water, recipe):
            wrecks = bits_of(cell for ship in sunk for cell in ship.cells)
            return Draft(f"{wrecks:x}/{afloat:x}/{water:x}", par=0, target=recipe.misses_allowed)


def _misleading_water(random: Random, shapes: list[Ship], afloat: int, sunk: list[Ship], most: int) -> int:
    water, tried = 0, afloat | bits_of({cell for ship in sunk for cell in ship.cells | ship.sides()})
    usable = afloat | ~tried
    decoys = [berth.cells for shape in shapes for berth in berths_within(shape, usable)]
    random.shuffle(decoys)
    if len(shapes) > 1:
        # A decoy that overlaps a ship is the likeliest to be ruled out only by the other ships.
        decoys.sort(key=lambda cells: -(cells & afloat).bit_count())
    for decoy in decoys:
        for cell in _single_bits(decoy & ~tried):
            tried |= cell
            if not has_other_layout(shapes, afloat | water | cell, afloat):
                water |= cell
            if water.bit_count() == most:
                return water
    return water


def _single_bits(bits: int) -> Iterator[int]:
    while bits:
        yield bits & -bits
        bits &= bits - 1


def _fits(shapes: list[Ship], afloat: int, water: int, recipe: Recipe) -> bool:
    misleading = coverable(shapes, afloat | water) & water
    return misleading.bit_count() >= recipe.fewest_misleading and all(
        len(berths_within(shape, afloat | water)) >= recipe.fewest_berths for shape in shapes
    )


def read(position: str) -> Sea:
    wrecks, afloat, water = (cells_of(int(part, 16)) for part in position.split("/"))
    sunk = _ships_on(wrecks)
    never_fired_at = afloat.union(water, *(ship.sides() for ship in sunk))
    return Sea((*sunk, *_ships_on(afloat)), frozenset(grid(SIZE)) - never_fired_at)


def _ships_on(cells: frozenset[Cell]) -> list[Ship]:
    ships = []
    while cells:
        ship = Ship(frozenset({min(cells)}))
        while joined := ship.sides() & cells:
            ship = Ship(ship.cells | joined)
        ships.append(ship)
        cells -= ship.cells
    return ships
