"""The rules of Bataille navale."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated

from ardoise_core.engine.cells import Cell, grid, require_within
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.games.bataille_navale.fleets import (
    SHAPES,
    SIZE,
    Fleet,
    Ship,
    may_touch,
    scatter,
    shapes_by_berth,
)
from ardoise_core.games.bataille_navale.moves import Move, PlaceFleet, RandomFleet

HEAD_STARTS = Amounts(4, 8, 12)
"""Extra shots, fired before the first turn."""


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Bataille navale."""

    fleet: Annotated[Fleet, "Which ships each player has."] = Fleet.BOX
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Sea:
    """One player's ships, and the shots that the other has fired at them."""

    ships: tuple[Ship, ...] = ()
    shots: frozenset[Cell] = frozenset()
    last_shot: Cell | None = None

    def ship_at(self, cell: Cell) -> Ship | None:
        return next((ship for ship in self.ships if cell in ship.cells), None)

    def sunk(self) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.ships if ship.cells <= self.shots)


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    seas: tuple[Sea, ...]
    mover: int = 0


@dataclass(frozen=True, slots=True)
class FleetPlaced:
    """A player's ships are in place."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class Miss:
    """A shot fell in the water."""

    cell: Annotated[Cell, "Which cell."]


@dataclass(frozen=True, slots=True)
class Hit:
    """A shot struck a ship that is still afloat."""

    cell: Annotated[Cell, "Which cell."]


@dataclass(frozen=True, slots=True)
class Sunk:
    """A shot struck the last cell of a ship."""

    cell: Annotated[Cell, "Which cell."]
    ship: Annotated[Ship, "The ship that went down."]


def setup(options: Options, seats: int, dice: Dice) -> State:
    return State(options, (Sea(), Sea()), mover=options.head_start_seat)


def extra_shots_left(state: State) -> int:
    seat = state.options.head_start_seat
    return max(0, head_start_of(seat, state.options, HEAD_STARTS) - len(state.seas[1 - seat].shots))


def next_to_fire(state: State, seat: int) -> int:
    """Who fires after this seat's shot. The extra shots come first, and then seat 0 begins as usual."""
    left = extra_shots_left(state)
    if left == 0:
        return 1 - seat
    return seat if left > 1 else 0


def is_placing(state: State) -> bool:
    return not (state.seas[0].ships and state.seas[1].ships)


def to_act(state: State) -> tuple[int, ...]:
    if is_placing(state):
        return tuple(seat for seat, sea in enumerate(state.seas) if not sea.ships)
    return (state.mover,)


def legal(state: State, seat: int) -> list[Move]:
    if is_placing(state):
        return [RandomFleet()]
    return [cell for cell in grid(SIZE) if cell not in state.seas[1 - seat].shots]


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    fleet = state.options.fleet
    if isinstance(move, Cell):
        if is_placing(state):
            raise IllegalMove("PLACE_FLEET_FIRST")
        sea, shot = fire(state.seas[1 - seat], move)
        return Step(State(state.options, _with_sea(state, 1 - seat, sea), next_to_fire(state, seat)), (shot,))
    if not is_placing(state):
        raise IllegalMove("FLEET_ALREADY_PLACED")
    if isinstance(move, PlaceFleet):
        ships = inspected(move.ships, fleet)
    else:
        ships = scatter(fleet, lambda berths: context.dice.pick(f"fleet/{seat}", berths))
    return Step(replace(state, seas=_with_sea(state, seat, Sea(ships))), (FleetPlaced(seat),))


def inspected(ships: tuple[Ship, ...], fleet: Fleet) -> tuple[Ship, ...]:
    lengths = [len(shape.cells) for shape in SHAPES[fleet]]
    if sorted((len(ship.cells) for ship in ships), reverse=True) != lengths:
        raise IllegalMove("WRONG_FLEET", count=len(lengths), lengths=lengths)
    for ship in ships:
        if ship not in shapes_by_berth(fleet):
            for cell in sorted(ship.cells):
                require_within(cell, SIZE)
            is_carrier = fleet is Fleet.BOX and len(ship.cells) == lengths[0]
            raise IllegalMove("CARRIER_SHAPE" if is_carrier else "SHIP_NOT_STRAIGHT", cells=ship.cells)
    for ship, other in combinations(ships, 2):
        if shared := ship.cells & other.cells:
            raise IllegalMove("SHIPS_OVERLAP", cells=shared)
        if not may_touch(fleet) and (touching := ship.sides() & other.cells):
            raise IllegalMove("SHIPS_TOUCH", cells=touching | (other.sides() & ship.cells))
    return ships


def fire(sea: Sea, cell: Cell) -> tuple[Sea, Miss | Hit | Sunk]:
    require_within(cell, SIZE)
    if cell in sea.shots:
        raise IllegalMove("ALREADY_FIRED", cell=cell)
    after = Sea(sea.ships, sea.shots | {cell}, cell)
    struck = after.ship_at(cell)
    if struck is None:
        return after, Miss(cell)
    return after, Sunk(cell, struck) if struck.cells <= after.shots else Hit(cell)


def scores(state: State) -> tuple[int, ...]:
    return len(state.seas[1].sunk()), len(state.seas[0].sunk())


def outcome(state: State) -> Outcome | None:
    sunk, whole_fleet = scores(state), len(SHAPES[state.options.fleet])
    return Outcome(sunk, (sunk.index(whole_fleet),), "FLEET_SUNK") if whole_fleet in sunk else None


def _with_sea(state: State, seat: int, sea: Sea) -> tuple[Sea, ...]:
    return (sea, state.seas[1]) if seat == 0 else (state.seas[0], sea)
