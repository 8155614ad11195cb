"""What is seen of L'Architecte: everything."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.cells import Cell
from ardoise_core.games.architecte import rules
from ardoise_core.games.architecte.house import House
from ardoise_core.games.architecte.plan import (
    DIRECTIONS,
    HALL,
    LEVELS,
    ROOMS,
    ROOMS_ON,
    Direction,
    Level,
    Room,
    beyond,
)
from ardoise_core.games.architecte.rules import Element, State, Turn

_SEEN_FROM_THE_OTHER_ROOM = (Direction.N, Direction.W, Direction.D)


@dataclass(frozen=True, slots=True)
class RoomCount:
    """A room, and how full it is."""

    room: Annotated[Room, "Which room."]
    cell: Annotated[Cell, "Its place on the plan, the same on every level."]
    elements: Annotated[int, "The doors, windows and stairs that count in it."]


@dataclass(frozen=True, slots=True)
class Storey:
    """One level of the house."""

    level: Annotated[Level, "Which level of the house."]
    stairs: Annotated[int, "The stairs that start or end on it."]
    rooms: Annotated[tuple[RoomCount, ...], "Row by row, from the north."]


@dataclass(frozen=True, slots=True)
class View:
    """The house of L'Architecte."""

    storeys: Annotated[tuple[Storey, ...], "From the cellar up."]
    hall: Annotated[Room, "The front door is in its south wall."]
    most_elements: Annotated[int, "The limit of elements in a room."]
    most_stairs: Annotated[int, "The limit of stairs on a level."]
    elements: Annotated[tuple[Element, ...], "Each once: from the room to its north, to its west or below."]
    pawns: Annotated[tuple[Room, ...], "By seat, where each player stands. Shorter until both have come in."]
    last: Annotated[Turn | None, "The latest turn."]
    choices: Annotated[tuple[Turn, ...], "Every turn that the player to move could play."]


def view(state: State, seat: int | None) -> View:
    house, origin = state.house, rules.pawn_of(state, state.mover)
    return View(
        storeys=tuple(_storey(house, level) for level in LEVELS),
        hall=HALL,
        most_elements=rules.MOST_ELEMENTS_IN_A_ROOM,
        most_stairs=rules.MOST_STAIRS_ON_A_LEVEL,
        elements=elements_of(house),
        pawns=state.pawns,
        last=state.last,
        choices=tuple(rules.turn_of(move, origin, state.mover) for move in rules.legal(state, state.mover)),
    )


def _storey(house: House, level: Level) -> Storey:
    rooms = tuple(RoomCount(room, room.cell, house.elements_in(room)) for room in ROOMS_ON[level])
    return Storey(level, house.stairs_on(level), rooms)


def elements_of(house: House) -> tuple[Element, ...]:
    return tuple(
        rules.element_at(room, direction, builder)
        for room in ROOMS
        if house.elements_in(room)
        for direction in DIRECTIONS
        if (builder := house.builder(room, direction)) is not None
        and not (direction in _SEEN_FROM_THE_OTHER_ROOM and beyond(room, direction))
    )
