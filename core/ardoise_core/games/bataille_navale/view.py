"""What is seen of Bataille navale: your own ships, and what the shots have shown."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.bataille_navale.fleets import SHAPES, SIZE, Fleet, Ship, may_touch
from ardoise_core.games.bataille_navale.rules import Sea, State, extra_shots_left, outcome


@dataclass(frozen=True, slots=True)
class Chart:
    """What is known of one player's sea."""

    is_placed: Annotated[bool, "Whether its owner has placed the fleet."]
    ships: Annotated[tuple[Ship, ...] | None, "For its owner alone, until a fleet is sunk. Else null."]
    sunk: Annotated[tuple[Ship, ...], "The ships sunk in this sea."]
    hits: Annotated[frozenset[Cell], "Shots that struck, on sunk ships too."]
    misses: Annotated[frozenset[Cell], "The cells where a shot found water."]
    impossible: Annotated[frozenset[Cell], "Cells not fired at, along the sides of a sunk ship."]
    last_shot: Annotated[Cell | None, "The latest shot into this sea."]


@dataclass(frozen=True, slots=True)
class Outline:
    """The shape of a ship, which may be turned or flipped."""

    length: Annotated[int, "How many cells it covers."]
    rows: Annotated[tuple[str, ...], "A small picture, with # for the ship and a dot for water."]


@dataclass(frozen=True, slots=True)
class View:
    """The two seas of Bataille navale."""

    size: Annotated[int, "Cells along each side."]
    fleet: Annotated[Fleet, "Which ships each side has."]
    shapes: Annotated[tuple[Outline, ...], "The ships that each player has, largest first."]
    may_touch: Annotated[bool, "Whether two ships may share a side."]
    charts: Annotated[tuple[Chart, ...], "By the seat that owns the ships."]
    extra_shots: Annotated[int, OmitDefault(), "The shots of a head start that are still to be fired."] = 0


def view(state: State, seat: int | None) -> View:
    return _view(state, (0, 1) if outcome(state) else (seat,))


def reveal(state: State, seat: int) -> View:
    return _view(state, (0, 1))


def _view(state: State, shown: tuple[int | None, ...]) -> View:
    fleet = state.options.fleet
    charts = tuple(chart_of(sea, fleet, owner in shown) for owner, sea in enumerate(state.seas))
    return View(SIZE, fleet, _outlines(fleet), may_touch(fleet), charts, extra_shots_left(state))


def chart_of(sea: Sea, fleet: Fleet, shows_ships: bool) -> Chart:
    # Sorted, since the order in which the ships were placed could say something of those still afloat.
    sunk = tuple(sorted(sea.sunk(), key=lambda ship: min(ship.cells)))
    hits = frozenset(cell for ship in sea.ships for cell in ship.cells & sea.shots)
    sides = frozenset() if may_touch(fleet) else frozenset(cell for ship in sunk for cell in ship.sides())
    ships = sea.ships if shows_ships else None
    return Chart(
        is_placed=bool(sea.ships),
        ships=ships,
        sunk=sunk,
        hits=hits,
        misses=sea.shots - hits,
        impossible=sides - sea.shots,
        last_shot=sea.last_shot,
    )


@cache
def _outlines(fleet: Fleet) -> tuple[Outline, ...]:
    def drawn(ship: Ship) -> tuple[str, ...]:
        width, height = (max(sides) + 1 for sides in zip(*ship.cells, strict=True))
        return tuple(
            "".join("#" if Cell(column, row) in ship.cells else "." for column in range(width))
            for row in range(height)
        )

    return tuple(Outline(len(ship.cells), drawn(ship)) for ship in SHAPES[fleet])
