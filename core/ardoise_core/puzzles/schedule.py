"""Which games come on which day, and at which grade. Past days depend on it, so it never changes."""

from datetime import date

from ardoise_core.puzzles.contract import Grade

FIRST_DAY = date(2026, 1, 1)
DAILY_GAME = "donjon"
# Five pairs and three grades have no common factor, so every game comes at every grade in 15 days.
_PAIRS = (
    ("morpion", "message-secret"),
    ("bataille-navale", "lettres-sup"),
    ("pair-impair", "mots-croises"),
    ("course-a-la-voile", "bourse-aux-lettres"),
    ("architecte", "tresor-du-dragon"),
)


def games_on(day: date) -> dict[str, Grade]:
    """The day's three games, one at each grade, the easiest first."""
    number = (day - FIRST_DAY).days
    games = (DAILY_GAME, *_PAIRS[number % len(_PAIRS)])
    return {games[(grade - 1 + number) % len(games)]: grade for grade in Grade}
