"""Drawing a boat and its winds until they suit a grade. puzzle.py says what the grades are."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from random import Random

from ardoise_core.engine.cells import Cell
from ardoise_core.engine.languages import Language
from ardoise_core.games.course_a_la_voile.bot import by_eye
from ardoise_core.games.course_a_la_voile.chart import chart, dead_ends
from ardoise_core.games.course_a_la_voile.hexes import HEADINGS, Heading, turned
from ardoise_core.games.course_a_la_voile.pilot import steps_left
from ardoise_core.games.course_a_la_voile.puzzle_solver import (
    Leg,
    Ways,
    hexagons_to_ray,
    quickest_ways,
    standing,
)
from ardoise_core.games.course_a_la_voile.rounding import gates_passed
from ardoise_core.games.course_a_la_voile.waters import Standing, reach, waters
from ardoise_core.puzzles.contract import Draft, Grade

TURNS = {Grade.FIRST: 3, Grade.SECOND: 4, Grade.THIRD: 5}
# How many times the wind may turn.
SHIFTS = {Grade.FIRST: (0, 1), Grade.SECOND: (1, 2), Grade.THIRD: (2, 3)}
# From the bow to the buoy's ray.
HEXAGONS = range(3, 10)
# How many turns the shortest way may lose. Where it loses more, there is seldom any way in time.
DELAYS = {Grade.FIRST: (0,), Grade.SECOND: (0, 1), Grade.THIRD: (1, 2)}


def make(random: Random, grade: Grade, language: Language) -> Draft:
    turns = TURNS[grade]
    while True:
        leg = Leg(*random.choice(_starts()), _winds(random, grade))
        if _is_worth_solving(leg, grade):
            ways = quickest_ways(standing(leg.boat), leg.winds)
            if len(ways) == turns and _suits(grade, leg, ways):
                return Draft(str(leg), turns, turns)


@cache
def _starts() -> list[tuple[int, Cell, Heading]]:
    """Each buoy with each pose near it that is in open water, out of the harbour and astride no line."""
    sea = waters()
    return [
        (buoy, *pose)
        for buoy in (1, 2, 3)
        for pose, hull, away in zip(sea.poses, sea.hulls, hexagons_to_ray(buoy), strict=True)
        if away in HEXAGONS
        and pose not in dead_ends()
        and hull not in chart().crossings
        and chart().harbour.isdisjoint(hull)
    ]


def _winds(random: Random, grade: Grade) -> tuple[Heading, ...]:
    later_turns = range(1, TURNS[grade])
    shifting = random.sample(later_turns, random.choice(SHIFTS[grade]))
    winds = [random.choice(HEADINGS)]
    for turn in later_turns:
        winds.append(turned(winds[-1], random.choice((-1, 1)) if turn in shifting else 0))
    return tuple(winds)


def _is_worth_solving(leg: Leg, grade: Grade) -> bool:
    """A quick look, by sailing the shortest way once. It spares the solver most of the draws."""
    boat = standing(leg.boat)
    for turn in range(TURNS[grade] + max(DELAYS[grade])):
        boat = min(reach(boat, leg.wind_of_turn(turn)), key=steps_left)
        if gates_passed(boat[1]) > leg.buoy:
            return turn + 1 - TURNS[grade] in DELAYS[grade]
    return False


def _suits(grade: Grade, leg: Leg, ways: Ways) -> bool:
    start = standing(leg.boat)
    by_shortest_way = _chance_of_sailor(start, leg.winds, ways, lambda end, wind: steps_left(end))
    if grade is Grade.FIRST:
        right_share = len(ways[0]) / len(reach(start, leg.winds[0]))
        return by_shortest_way == 1 and 1 / 3 <= right_share < 1
    if grade is Grade.SECOND:
        return 0.3 < by_shortest_way < 0.9
    return not by_shortest_way and not _chance_of_sailor(start, leg.winds, ways, by_eye)


def _chance_of_sailor(
    start: Standing, winds: Sequence[Heading], ways: Ways, cost: Callable[[Standing, Heading], float]
) -> Fraction:
    """How often a sailor keeps to these ways, who picks any of the cheapest moves and looks no further."""
    if len(ways) == 1:
        return Fraction(1)
    costs = {end: cost(end, winds[0]) for end in reach(start, winds[0])}
    least = min(costs.values())
    picks = [end for end, each in costs.items() if each == least]
    onward = (_chance_of_sailor(end, winds[1:], ways[1:], cost) for end in picks if end in ways[0])
    return sum(onward, Fraction(0)) / len(picks)
