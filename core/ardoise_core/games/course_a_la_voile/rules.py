"""The rules of La Course à la voile."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStartSeat,
    HeadStartSize,
    head_starts_by_seat,
)
from ardoise_core.engine.shapes import OmitDefault
from ardoise_core.games.course_a_la_voile.chart import BUOYS, LIGHTHOUSE, REEF, SHORE, chart
from ardoise_core.games.course_a_la_voile.harbour import has_room
from ardoise_core.games.course_a_la_voile.hexes import (
    HEADINGS,
    TURNS,
    Heading,
    ahead,
    astern,
    distance,
    steps_apart,
    turned,
)
from ardoise_core.games.course_a_la_voile.moves import Move, Place, Sail, Stay, Swing
from ardoise_core.games.course_a_la_voile.rounding import COURSE, Crossings, crossed, faults, gates_passed

WIND_SHIFTS = {1: -1, 6: 1}
"""By roll, in steps clockwise."""
HEAD_STARTS = Amounts(4, 8, 12)
"""Turns that one boat sails while the others wait in the harbour."""


@dataclass(frozen=True, slots=True)
class Options:
    """The options of La Course à la voile."""

    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Boat:
    bow: Cell
    heading: Heading
    crossings: Crossings = ()
    wake: tuple[Cell, ...] = ()
    """The hexagons that the bow left during its last turn."""
    idle_turns: int = 0

    @property
    def stern(self) -> Cell:
        return astern(self.bow, self.heading)


@dataclass(frozen=True, slots=True)
class State:
    wind: Heading
    """Where it blows from."""
    boats: tuple[Boat, ...] = ()
    """By seat. Until all are placed, in the order of their placing."""
    turns: int = 0
    """Played so far by all the seats, the placing included."""
    roll: int | None = None
    seats: Annotated[int, OmitDefault()] = 2
    first_seat: Annotated[int, OmitDefault()] = 0
    head_starts: Annotated[tuple[int, ...], OmitDefault()] = ()


@dataclass(frozen=True, slots=True)
class BoatPlaced:
    """A boat took its place behind the line."""

    seat: Annotated[int, "The seat concerned."]
    bow: Annotated[Cell, "The hexagon of the boat's front."]
    heading: Annotated[Heading, "Where the boat points."]


@dataclass(frozen=True, slots=True)
class BoatMoved:
    """A boat sailed or swung."""

    seat: Annotated[int, "The seat concerned."]
    path: Annotated[tuple[Cell, ...], "The hexagons that its bow entered, in order."]
    heading: Annotated[Heading, "Where the boat points."]


@dataclass(frozen=True, slots=True)
class BoatStayed:
    """A boat did not move."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class GateCrossed:
    """A bow crossed a buoy's ray or the line."""

    seat: Annotated[int, "The seat concerned."]
    gate: Annotated[int, "1 to 3 for the ray of that buoy, 4 for the line. Negative against the arrow."]
    marks: Annotated[int, "The boat's score after it."]
    faults: Annotated[int, "How many crossings the boat then has to undo."]


@dataclass(frozen=True, slots=True)
class WindRolled:
    """A turn began with its roll."""

    seat: Annotated[int, "The seat concerned."]
    roll: Annotated[int, "What the die showed."]
    wind: Annotated[Heading, "Where the wind now blows from."]
    speed: Annotated[int, "The most steps that the boat may take."]


def setup(options: Options, seats: int, dice: Dice) -> State:
    # The harbour has two good places, so with more than two boats a fixed order would favour the first seats.
    first_seat = dice.draw("first", 0, seats - 1) if seats > 2 else 0
    head_starts = head_starts_by_seat(seats, options, HEAD_STARTS)
    return State(chart().first_wind, seats=seats, first_seat=first_seat, head_starts=head_starts)


def is_placing(state: State) -> bool:
    return len(state.boats) < state.seats


def to_act(state: State) -> tuple[int, ...]:
    return (seat_of_turn(state, state.turns),)


def seat_of_turn(state: State, turn: int) -> int:
    return (state.first_seat + turn) % state.seats


def next_turn_played(state: State) -> int:
    """During a head start, the turns of the other boats go by without a roll or a move."""
    turn = state.turns + 1
    waiting = range(state.seats, state.seats * (1 + sum(state.head_starts)))
    while turn in waiting and not state.head_starts[seat_of_turn(state, turn)]:
        turn += 1
    return turn


def speed(heading: Heading, wind: Heading) -> int:
    """0 with the wind dead ahead, 1 from a front side, 2 from a rear side, 3 from dead astern."""
    return steps_apart(heading, wind)


def legal(state: State, seat: int) -> list[Move]:
    return [move for move, _ in prospects(state, seat)]


def prospects(state: State, seat: int) -> Iterator[tuple[Move, Boat]]:
    """Each legal move, with the boat as it leaves it. Shorter moves come first."""
    if is_placing(state):
        for bow in sorted(chart().harbour):
            for boat in (Boat(bow, heading) for heading in HEADINGS):
                if (
                    _is_behind_the_line(boat)
                    and not _is_too_close(boat, state.boats)
                    and _leaves_room(boat, state)
                ):
                    yield Place(bow, boat.heading), boat
        return
    boat, water, taken = state.boats[seat], chart().water, _taken_by_rivals(state, seat)
    yield Stay(), stayed(boat)
    if speed(boat.heading, state.wind) == 0:
        for side in "LR":
            after = swung(boat, side)
            if after.bow in water and after.bow not in taken:
                yield Swing(side), after
    under_way = [("", _at_start_of_turn(boat))]
    for _ in range(speed(boat.heading, state.wind)):
        under_way = [(steps + step, stepped(before, step)) for steps, before in under_way for step in TURNS]
        under_way = [
            (steps, after) for steps, after in under_way if after.bow in water and after.bow not in taken
        ]
        yield from ((Sail(steps), after) for steps, after in under_way)


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    events: list[object]
    if isinstance(move, Place):
        boats = _with_new_boat(state, placed(state, move))
        events = [BoatPlaced(seat, move.bow, move.heading)]
    else:
        boat = moved(state, seat, move)
        boats = (*state.boats[:seat], boat, *state.boats[seat + 1 :])
        events = list(_events_of(seat, state.boats[seat], boat))
    if len(boats) < state.seats or boats[seat].crossings == COURSE:
        return Step(_next_turn(state, boats, state.wind, None), tuple(events))
    roll = context.dice.roll()
    wind = turned(state.wind, WIND_SHIFTS.get(roll, 0))
    next_seat = seat_of_turn(state, next_turn_played(state))
    events.append(WindRolled(next_seat, roll, wind, speed(boats[next_seat].heading, wind)))
    return Step(_next_turn(state, boats, wind, roll), tuple(events))


def placed(state: State, move: Place) -> Boat:
    if not is_placing(state):
        raise IllegalMove("BOAT_ALREADY_PLACED")
    boat = Boat(move.bow, move.heading)
    if not _is_behind_the_line(boat):
        raise IllegalMove("NOT_BEHIND_THE_LINE")
    if _is_too_close(boat, state.boats):
        raise IllegalMove("BOATS_TOO_CLOSE")
    if not _leaves_room(boat, state):
        raise IllegalMove("NO_ROOM_LEFT")
    return boat


def moved(state: State, seat: int, move: Sail | Swing | Stay) -> Boat:
    if is_placing(state):
        raise IllegalMove("PLACE_BOAT_FIRST")
    boat, taken = state.boats[seat], _taken_by_rivals(state, seat)
    most = speed(boat.heading, state.wind)
    if isinstance(move, Stay):
        return stayed(boat)
    if isinstance(move, Swing):
        if most > 0:
            raise IllegalMove("SWING_NEEDS_HEADWIND")
        return _afloat(swung(boat, move.side), taken)
    if most == 0:
        raise IllegalMove("HEAD_TO_WIND")
    if len(move.steps) > most:
        raise IllegalMove("TOO_MANY_STEPS", speed=most)
    boat = _at_start_of_turn(boat)
    for step in move.steps:
        boat = _afloat(stepped(boat, step), taken)
    return boat


def stepped(boat: Boat, step: str) -> Boat:
    """The bow goes ahead, ahead-left or ahead-right, and the stern to where the bow was."""
    heading = turned(boat.heading, TURNS[step])
    return _with_bow(boat, ahead(boat.bow, heading), heading)


def swung(boat: Boat, side: str) -> Boat:
    """The bow goes one hexagon left or right about the stern."""
    heading = turned(boat.heading, TURNS[side])
    return _with_bow(_at_start_of_turn(boat), ahead(boat.stern, heading), heading)


def stayed(boat: Boat) -> Boat:
    return Boat(boat.bow, boat.heading, boat.crossings, (), boat.idle_turns + 1)


def marks_passed(crossings: Crossings) -> int:
    """The three buoys and the finish. Crossing the line at the start earns nothing."""
    return max(gates_passed(crossings) - 1, 0)


def scores(state: State) -> tuple[int, ...]:
    if is_placing(state):
        return (0,) * state.seats
    return tuple(marks_passed(boat.crossings) for boat in state.boats)


def outcome(state: State) -> Outcome | None:
    for seat, boat in enumerate(state.boats):
        if boat.crossings == COURSE:
            return Outcome(scores(state), (seat,), "LINE_CROSSED")
    return None


def _next_turn(state: State, boats: tuple[Boat, ...], wind: Heading, roll: int | None) -> State:
    return State(wind, boats, next_turn_played(state), roll, state.seats, state.first_seat, state.head_starts)


def _with_new_boat(state: State, boat: Boat) -> tuple[Boat, ...]:
    boats = (*state.boats, boat)
    if len(boats) < state.seats:
        return boats
    return tuple(boats[(seat - state.first_seat) % state.seats] for seat in range(state.seats))


def _is_behind_the_line(boat: Boat) -> bool:
    return boat.bow in chart().harbour and boat.stern in chart().harbour


def _is_too_close(boat: Boat, others: tuple[Boat, ...]) -> bool:
    taken = [cell for other in others for cell in (other.bow, other.stern)]
    return any(distance(own, cell) < 2 for own in (boat.bow, boat.stern) for cell in taken)


def _leaves_room(boat: Boat, state: State) -> bool:
    """Whether every boat that is still to come can then be placed."""
    boats = (*state.boats, boat)
    taken = frozenset(cell for each in boats for cell in (each.bow, each.stern))
    return has_room(state.seats - len(boats), taken)


def _taken_by_rivals(state: State, seat: int) -> list[Cell]:
    rivals = (*state.boats[:seat], *state.boats[seat + 1 :])
    return [cell for rival in rivals for cell in (rival.bow, rival.stern)]


def _at_start_of_turn(boat: Boat) -> Boat:
    return Boat(boat.bow, boat.heading, boat.crossings)


def _with_bow(boat: Boat, bow: Cell, heading: Heading) -> Boat:
    gate = chart().crossings.get((boat.bow, bow), 0)
    return Boat(bow, heading, crossed(boat.crossings, gate), (*boat.wake, boat.bow))


def _afloat(boat: Boat, taken: list[Cell]) -> Boat:
    ground = chart().ground.get(boat.bow, SHORE)
    if ground in (SHORE, LIGHTHOUSE):
        raise IllegalMove("SHORE_IN_THE_WAY")
    if ground == REEF:
        raise IllegalMove("REEF_IN_THE_WAY", cell=boat.bow)
    if ground in BUOYS:
        raise IllegalMove("BUOY_IN_THE_WAY", cell=boat.bow)
    if boat.bow in taken:
        raise IllegalMove("BOAT_IN_THE_WAY", cell=boat.bow)
    return boat


def _events_of(seat: int, before: Boat, after: Boat) -> Iterator[object]:
    if not after.wake:
        yield BoatStayed(seat)
        return
    path, crossings = (*after.wake[1:], after.bow), before.crossings
    yield BoatMoved(seat, path, after.heading)
    for step in zip(after.wake, path, strict=True):
        if crossings != COURSE and (gate := chart().crossings.get(step)):
            crossings = crossed(crossings, gate)
            yield GateCrossed(seat, gate, marks_passed(crossings), faults(crossings))
