"""Which games come on which day, and at which grade. Past days depend on it, so it never changes."""

import json
from datetime import date
from importlib.resources import files

from ardoise_core.puzzles.contract import Grade

# The PWA reads this file too, to list a day's puzzles before the core has started.
_SCHEDULE = json.loads((files("ardoise_core.puzzles") / "schedule.json").read_text(encoding="utf-8"))

FIRST_DAY = date.fromisoformat(_SCHEDULE["firstDay"])
DAILY_GAME: str = _SCHEDULE["dailyGame"]
# Five pairs and three grades have no common factor, so every game comes at every grade in 15 days.
_PAIRS: list[list[str]] = _SCHEDULE["pairs"]


def games_on(day: date) -> dict[str, Grade]:
    """The day's three games, one at each grade, the easiest first."""
    number = (day - FIRST_DAY).days
    games = (DAILY_GAME, *_PAIRS[number % len(_PAIRS)])
    return {games[(grade - 1 + number) % len(games)]: grade for grade in Grade}
