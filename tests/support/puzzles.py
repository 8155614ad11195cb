"""The calendar's puzzles, for the tests of each kind."""

from tools.puzzle_calendar import first_puzzles

YEAR = 365
EVERY_GRADE = 15
"""Within this many days, every game has come at every grade."""


def calendar_puzzles(game, days=YEAR):
    return first_puzzles(game, days)
