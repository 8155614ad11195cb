"""From an id to its puzzle: out of the calendar, or made from a seed."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from random import Random
from typing import TypeVar

from ardoise_core.engine.languages import Language
from ardoise_core.puzzles.calendar import draft_on, edition_of
from ardoise_core.puzzles.contract import Draft, Grade, Puzzle, kind_of
from ardoise_core.puzzles.errors import UnknownPuzzle
from ardoise_core.puzzles.ids import DailyId, EndlessId, PuzzleId, SentId, daily_ids, read_id

T = TypeVar("T")


def daily(day: date, language: Language | str) -> tuple[Puzzle, ...]:
    """The day's three puzzles, the easiest first."""
    return tuple(find(str(puzzle_id)) for puzzle_id in daily_ids(day, Language(language)))


def endless_id(game: str, grade: Grade | int, language: Language | str, seed: str) -> str:
    """The seed is 1 to 32 small letters or digits."""
    return str(read_id(f"{game}_{language}_g{grade}_v{kind_of(game).version}_{seed}"))


def endless(game: str, grade: Grade | int, language: Language | str, seed: str) -> Puzzle:
    return find(endless_id(game, grade, language, seed))


@lru_cache(maxsize=64)
def find(text: str) -> Puzzle:
    """The puzzle with this id. One that is not in the calendar can take a second to make."""
    puzzle_id = read_id(text)
    return puzzle_of(puzzle_id, _calendar_draft(puzzle_id) or _make(puzzle_id))


def is_in_calendar(text: str) -> bool:
    return _calendar_draft(read_id(text)) is not None


def preview(text: str) -> Puzzle | None:
    """A puzzle whose par takes long to set, with a par of 0, to show meanwhile. None for any other."""
    puzzle_id = read_id(text)
    kind = kind_of(puzzle_id.game)
    if isinstance(puzzle_id, SentId):
        position = _read_code(puzzle_id, kind.position_of_code) if kind.position_of_code else None
    elif kind.draw_position and not _calendar_draft(puzzle_id):
        position = kind.draw_position(random_for(puzzle_id), puzzle_id.grade)
    else:
        position = None
    return None if position is None else puzzle_of(puzzle_id, Draft(position, 0, 0))


def puzzle_of(puzzle_id: PuzzleId, draft: Draft) -> Puzzle:
    return Puzzle(
        id=str(puzzle_id),
        game=puzzle_id.game,
        grade=puzzle_id.grade,
        language=puzzle_id.language,
        position=draft.position,
        par=draft.par,
        target=draft.target,
    )


def random_for(puzzle_id: DailyId | EndlessId) -> Random:
    edition = edition_of(puzzle_id.game, puzzle_id.language)
    if isinstance(puzzle_id, DailyId):
        return Random(f"{edition} {puzzle_id.day}")
    known = kind_of(puzzle_id.game).version
    if puzzle_id.version != known:
        raise UnknownPuzzle("PUZZLE_VERSION_UNKNOWN", version=puzzle_id.version, known=known)
    return Random(f"{edition} {puzzle_id.grade} {puzzle_id.seed}")


def _calendar_draft(puzzle_id: PuzzleId) -> Draft | None:
    if not isinstance(puzzle_id, DailyId):
        return None
    return draft_on(puzzle_id.day, puzzle_id.game, puzzle_id.language)


def _make(puzzle_id: PuzzleId) -> Draft:
    kind = kind_of(puzzle_id.game)
    if not isinstance(puzzle_id, SentId):
        return kind.make(random_for(puzzle_id), puzzle_id.grade, puzzle_id.language)
    if kind.make_from_code is None:
        raise UnknownPuzzle("PUZZLE_UNKNOWN", id=puzzle_id)
    return _read_code(puzzle_id, kind.make_from_code)


def _read_code(puzzle_id: SentId, read: Callable[[str], T]) -> T:
    try:
        return read(puzzle_id.code)
    except ValueError:
        raise UnknownPuzzle("PUZZLE_UNKNOWN", id=puzzle_id) from None
