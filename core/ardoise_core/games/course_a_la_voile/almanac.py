"""The expected turns to the finish of a boat that sails alone and perfectly.

The wind is rolled once for each seat between two turns of a boat, so each number of seats has its own table.
`python -m tools.regatta almanac` finds them by value iteration, which would take too long on a phone.
"""

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from ardoise_core.games.course_a_la_voile.hexes import HEADINGS, Heading
from ardoise_core.games.course_a_la_voile.rounding import COURSE
from ardoise_core.games.course_a_la_voile.waters import Standing, waters

FILE = "almanac.bin"
FILES = {2: FILE, 3: "almanac-3.bin", 4: "almanac-4.bin"}
"""By the number of seats."""
LEGS = {COURSE[:leg]: leg for leg in range(len(COURSE))}
TICKS = 64
"""Each entry is two bytes, little-endian, in this fraction of a turn. 0 is a standing that is not listed."""

_WINDS = {wind: index for index, wind in enumerate(HEADINGS)}


def turns_left(boat: Standing, wind: Heading, seats: int = 2) -> float | None:
    """For a boat that has just moved in this wind. None if it has a fault, or cannot go on without one."""
    pose, crossings = boat
    leg = LEGS.get(crossings)
    if leg is None:
        return 0.0 if crossings == COURSE else None
    ticks = _entries(seats)[(pose * len(LEGS) + leg) * len(_WINDS) + _WINDS[wind]]
    return ticks / TICKS if ticks else None


def packed(turns: Mapping[Standing, Sequence[float]]) -> bytes:
    """The file, from the turns of each standing by wind."""
    unlisted = [0.0] * len(_WINDS)
    entries = [
        round(each * TICKS)
        for pose in range(len(waters().poses))
        for crossings in LEGS
        for each in turns.get((pose, crossings), unlisted)
    ]
    return struct.pack(f"<{len(entries)}H", *entries)


@cache
def _entries(seats: int) -> tuple[int, ...]:
    """A puzzle's lone boat reads the table for two."""
    written = files(__package__).joinpath(FILES[max(seats, 2)]).read_bytes()
    return struct.unpack(f"<{len(written) // 2}H", written)
