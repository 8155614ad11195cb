"""The puzzle of La Course à la voile: round the next buoy in the fewest turns, with every wind forecast.

The boat is alone on the game's own sea, and the wind turns by at most a step a turn, as it does with the die.
The player has as many turns as the quickest way takes, so any way that rounds the buoy in them is right.

1. Three turns, in a wind that turns once at most. The shortest way works, and so does a third of first moves.
2. Four turns, and the wind turns once or twice. The shortest way works only with the right headings.
3. Five turns, and the wind turns two or three times. Neither the shortest way nor keeping the present
   wind astern works: the boat must be pointed for winds that are still to come.

A position is the buoy, the bow, the heading, then the wind of each turn: `2 F5 NE N,N,NE,SE`.
"""

from dataclasses import replace

from ardoise_core.engine.errors import IllegalMove
from ardoise_core.games.course_a_la_voile import moves, rules
from ardoise_core.games.course_a_la_voile.pilot import steps_left
from ardoise_core.games.course_a_la_voile.puzzle_making import make
from ardoise_core.games.course_a_la_voile.puzzle_solver import Leg, quickest_ways, standing
from ardoise_core.games.course_a_la_voile.rounding import gates_passed
from ardoise_core.games.course_a_la_voile.rules import Boat, State, speed
from ardoise_core.games.course_a_la_voile.view import View, view
from ardoise_core.games.course_a_la_voile.waters import reach, waters
from ardoise_core.puzzles.contract import Kind, Puzzle, Remark, Scene, Status

Voyage = tuple[Boat, ...]
"""The boat at the start, then after each turn."""


def goal(puzzle: Puzzle) -> Remark:
    leg = Leg.from_text(puzzle.position)
    key = "GOAL" if len(set(leg.winds)) == 1 else "GOAL_WIND_TURNS"
    return Remark.of(key, buoy=leg.buoy, turns=puzzle.target)


def play(puzzle: Puzzle, voyage: Voyage, text: str) -> list[Voyage]:
    move = moves.parse(text)
    if isinstance(move, moves.Place):
        raise IllegalMove("BOAT_ALREADY_PLACED")
    return [(*voyage, rules.moved(_state(Leg.from_text(puzzle.position), voyage), 0, move))]


def show(puzzle: Puzzle, voyage: Voyage) -> Scene:
    leg, turns = Leg.from_text(puzzle.position), len(voyage) - 1
    state = _state(leg, voyage)
    seen, scores = view(state, 0), rules.scores(state)
    if gates_passed(voyage[-1].crossings) > leg.buoy:
        status, remark = Status.SOLVED, Remark.of("ROUNDED", turns=turns)
    elif turns == len(leg.winds):
        status, remark = Status.FAILED, _first_slip(leg, voyage)
    else:
        legal = tuple(map(str, rules.legal(state, 0)))
        return Scene(_with_forecast(seen, leg), legal, turns, scores=scores)
    return Scene(replace(seen, routes=(), winds=leg.winds), (), turns, status, remark, scores=scores)


def solution(puzzle: Puzzle) -> list[str]:
    leg = Leg.from_text(puzzle.position)
    boat, played = standing(leg.boat), []
    for wind, right in zip(leg.winds, quickest_ways(boat, leg.winds), strict=True):
        ends = reach(boat, wind)
        boat = min((end for end in ends if end in right), key=steps_left)
        played.append(ends[boat])
    return played


def _state(leg: Leg, voyage: Voyage) -> State:
    turns = len(voyage) - 1
    return State(leg.wind_of_turn(turns), voyage[-1:], turns, seats=1)


def _with_forecast(seen: View, leg: Leg) -> View:
    coming = leg.wind_of_turn(seen.turns + 1)
    # The puzzle ends at the buoy, so no dead end beyond it matters.
    routes = tuple(
        replace(
            route,
            speed=speed(route.heading, coming),
            is_dead_end=route.is_dead_end and route.gates_passed <= leg.buoy,
        )
        for route in seen.routes
    )
    return replace(seen, routes=routes, winds=leg.winds)


def _first_slip(leg: Leg, voyage: Voyage) -> Remark:
    """The turn after which the buoy was out of reach, and where that turn could have ended."""
    boats = [standing(boat) for boat in voyage]
    ways = quickest_ways(boats[0], leg.winds)
    turn = next(turn for turn, right in enumerate(ways) if boats[turn + 1] not in right)
    poses = [waters().poses[end[0]] for end in reach(boats[turn], leg.winds[turn]) if end in ways[turn]]
    if turn + 1 == len(ways):
        return Remark.of("LAST_TURN_MISSED", cell=poses[0][0])
    coming, played = leg.winds[turn + 1], voyage[turn + 1]
    cell, heading = max(poses, key=lambda pose: (pose[0] == played.bow, speed(pose[1], coming)))
    own, better = speed(played.heading, coming), speed(heading, coming)
    key = "TOO_SLOW" if better > own else "WRONG_WAY"
    return Remark.of(key, turn=turn + 1, cell=cell, heading=heading, speed=own, better=better)


KIND: Kind[Voyage] = Kind(
    is_proved=True,
    is_lower_better=True,
    make=make,
    goal=goal,
    start=lambda puzzle: (Leg.from_text(puzzle.position).boat,),
    play=play,
    show=show,
    solution=solution,
)
