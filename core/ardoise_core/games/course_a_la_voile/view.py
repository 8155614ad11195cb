"""What is seen of La Course à la voile: everything, and where the boat whose turn it is can go."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.course_a_la_voile.chart import Gate, chart, dead_ends
from ardoise_core.games.course_a_la_voile.hexes import Heading
from ardoise_core.games.course_a_la_voile.rounding import COURSE, faults, gates_passed, next_gate
from ardoise_core.games.course_a_la_voile.rules import (
    WIND_SHIFTS,
    Boat,
    State,
    outcome,
    prospects,
    speed,
    to_act,
)


@dataclass(frozen=True, slots=True)
class Racer:
    """A boat, and how its race stands."""

    bow: Annotated[Cell, "The hexagon of the boat's front."]
    stern: Annotated[Cell, "The hexagon of the boat's back."]
    heading: Annotated[Heading, "Where the boat points."]
    speed: Annotated[int, "From 0 to 3, in the present wind."]
    wake: Annotated[tuple[Cell, ...], "The hexagons that its bow left during its last turn, in order."]
    idle_turns: Annotated[int, "How many turns in a row it has stayed."]
    crossings: Annotated[
        tuple[int, ...], "Gates crossed and not undone, in order. Negative against the arrow."
    ]
    gates_passed: Annotated[int, "From 0 to 5: the start, the three buoys and the finish."]
    faults: Annotated[int, "How many of its latest crossings it must undo."]
    next_gate: Annotated[
        int | None, "The gate to cross next, negative against the arrow. Null at the finish."
    ]


@dataclass(frozen=True, slots=True)
class Route:
    """A legal move, and where it leaves the boat."""

    move: Annotated[str, "The move that sails this route."]
    path: Annotated[tuple[Cell, ...], "The hexagons that the bow leaves, in order. Empty to place or stay."]
    bow: Annotated[Cell, "The hexagon of the boat's front."]
    stern: Annotated[Cell, "The hexagon of the boat's back."]
    heading: Annotated[Heading, "Where the boat points."]
    speed: Annotated[int, "The boat's speed on its next turn, if the wind holds."]
    gates_passed: Annotated[int, "From 0 to 5, after the move."]
    faults: Annotated[int, "How many crossings the boat would then have to undo."]
    is_dead_end: Annotated[bool, "Whether every way on runs aground, so that only a swing would free it."]


@dataclass(frozen=True, slots=True)
class View:
    """The sea of La Course à la voile. Hexagons are flat side up, and columns B, D, F... sit lower."""

    rows: Annotated[
        tuple[str, ...], "A character a hexagon: . water, # reef, ~ shore, L lighthouse, 1 2 3 buoys."
    ]
    gates: Annotated[tuple[Gate, ...], "The three rays, then the line."]
    wind: Annotated[Heading, "Where it blows from."]
    roll: Annotated[int | None, "The roll that began this turn. Null while placing, and after the finish."]
    wind_shift: Annotated[int, "What that roll did to the wind: -1 left, 1 right, 0 nothing."]
    turns: Annotated[int, "Played so far by all the seats, the placing included."]
    boats: Annotated[
        tuple[Racer, ...], "By seat. While they are being placed: those so far, in order from the first seat."
    ]
    routes: Annotated[tuple[Route, ...], "For the seat to act, shortest first. One move for each result."]
    seats: Annotated[
        int,
        OmitDefault(),
        "How many boats race, from 2 to 4, or 1 in a puzzle. JSON leaves it out when it is 2.",
    ] = 2
    first_seat: Annotated[
        int, OmitDefault(), "Who places and sails first. JSON leaves it out when it is 0."
    ] = 0
    head_starts: Annotated[
        tuple[int, ...],
        OmitDefault(),
        "With a head start: by seat, the turns that it sails alone. `turns` counts the missed ones too.",
    ] = ()
    winds: Annotated[
        tuple[Heading, ...],
        OmitDefault(),
        "Only in a puzzle: the wind of each of its turns. A route's speed is then in the next of them.",
    ] = ()


def view(state: State, seat: int | None) -> View:
    return _shared_view(state)


@lru_cache(maxsize=8)
def _shared_view(state: State) -> View:
    """All the seats and the spectators ask for the same view after each move."""
    boats = tuple(_racer(boat, state.wind) for boat in state.boats)
    shift = WIND_SHIFTS.get(state.roll or 0, 0)
    routes = () if outcome(state) else _routes(state)
    return View(
        rows=chart().rows,
        gates=chart().gates,
        wind=state.wind,
        roll=state.roll,
        wind_shift=shift,
        turns=state.turns,
        boats=boats,
        routes=routes,
        seats=state.seats,
        first_seat=state.first_seat,
        head_starts=state.head_starts,
    )


def _racer(boat: Boat, wind: Heading) -> Racer:
    return Racer(
        bow=boat.bow,
        stern=boat.stern,
        heading=boat.heading,
        speed=speed(boat.heading, wind),
        wake=boat.wake,
        idle_turns=boat.idle_turns,
        crossings=boat.crossings,
        gates_passed=gates_passed(boat.crossings),
        faults=faults(boat.crossings),
        next_gate=next_gate(boat.crossings),
    )


def _routes(state: State) -> tuple[Route, ...]:
    routes: dict[object, Route] = {}
    for move, boat in prospects(state, to_act(state)[0]):
        result = boat.bow, boat.heading, boat.crossings
        if result not in routes:
            routes[result] = Route(
                move=str(move),
                path=boat.wake,
                bow=boat.bow,
                stern=boat.stern,
                heading=boat.heading,
                speed=speed(boat.heading, state.wind),
                gates_passed=gates_passed(boat.crossings),
                faults=faults(boat.crossings),
                is_dead_end=boat.crossings != COURSE and (boat.bow, boat.heading) in dead_ends(),
            )
    return tuple(routes.values())
