"""Every quickest way round the next buoy, when the wind of each turn is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ardoise_core.engine.cells import Cell
from ardoise_core.games.course_a_la_voile.chart import chart
from ardoise_core.games.course_a_la_voile.hexes import Heading, distance
from ardoise_core.games.course_a_la_voile.rounding import COURSE, gates_passed
from ardoise_core.games.course_a_la_voile.rules import Boat
from ardoise_core.games.course_a_la_voile.waters import Standing, reach, waters

TOP_SPEED = 3

Ways = list[set[Standing]]
"""For each turn, where a boat can end it and still round the buoy on the last."""


@dataclass(frozen=True, slots=True)
class Leg:
    """What a position holds."""

    buoy: int
    bow: Cell
    heading: Heading
    winds: tuple[Heading, ...]

    @classmethod
    def from_text(cls, position: str) -> "Leg":
        buoy, bow, heading, winds = position.split()
        return cls(int(buoy), Cell.from_text(bow), Heading(heading), tuple(map(Heading, winds.split(","))))

    def __str__(self) -> str:
        return f"{self.buoy} {self.bow} {self.heading} {','.join(self.winds)}"

    @property
    def boat(self) -> Boat:
        return Boat(self.bow, self.heading, COURSE[: self.buoy])

    def wind_of_turn(self, turn: int) -> Heading:
        """From 0. The last wind holds."""
        return self.winds[min(turn, len(self.winds) - 1)]


def standing(boat: Boat) -> Standing:
    return waters().numbers[boat.bow, boat.heading], boat.crossings


def quickest_ways(start: Standing, winds: Sequence[Heading]) -> Ways:
    """As many turns as the quickest way takes. Empty if the winds run out first."""
    buoy = gates_passed(start[1])
    hexagons = hexagons_to_ray(buoy)
    turns: list[dict[Standing, dict[Standing, str]]] = []
    boats = {start}
    for number, wind in enumerate(winds):
        in_range = TOP_SPEED * (len(winds) - number)
        turns.append({boat: reach(boat, wind) for boat in boats if hexagons[boat[0]] <= in_range})
        boats = set().union(*turns[-1].values())
        if rounded := {boat for boat in boats if boat[1] != start[1] and gates_passed(boat[1]) > buoy}:
            ways = [rounded]
            for moves in reversed(turns[1:]):
                ways.insert(0, {boat for boat, ends in moves.items() if not ways[0].isdisjoint(ends)})
            return ways
    return []


@cache
def hexagons_to_ray(buoy: int) -> list[int]:
    """By pose, how far the bow is from the buoy's ray as the crow flies. No way round is shorter."""
    beyond = {border.after for border in chart().gates[buoy - 1].borders} & chart().water
    by_bow = {bow: min(distance(bow, cell) for cell in beyond) for bow in chart().water}
    return [by_bow[bow] for bow, _ in waters().poses]
