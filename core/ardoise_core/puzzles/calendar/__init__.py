"""The daily puzzles that were made ahead, by `python -m tools.puzzle_calendar`.

Each game has a file, and a word game one for each language. A line is a day, a par, a target and a position,
with a space between them.
"""

from datetime import date
from functools import cache
from importlib.resources import files

from ardoise_core import games
from ardoise_core.engine.game import Trait
from ardoise_core.engine.languages import Language
from ardoise_core.puzzles.contract import Draft


def edition_of(game: str, language: Language) -> str:
    """The name of the file. A game with no words has the same puzzles in every language."""
    return f"{game}.{language}" if Trait.WORDS in games.load(game).traits else game


def line_of(day: date, draft: Draft) -> str:
    return f"{day} {draft.par} {draft.target} {draft.position}"


def draft_on(day: date, game: str, language: Language) -> Draft | None:
    """None past the calendar's end."""
    line = _lines_by_day(edition_of(game, language)).get(str(day))
    if line is None:
        return None
    par, target, position = line.split(" ", 2)
    return Draft(position, int(par), int(target))


@cache
def _lines_by_day(edition: str) -> dict[str, str]:
    file = files(__name__) / f"{edition}.txt"
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    return dict(line.split(" ", 1) for line in lines)
