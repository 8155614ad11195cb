"""Reading puzzles: a day's three, an endless one, or any by its id."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import Language, games
from ardoise_core.engine.languages import FALLBACK_LANGUAGE
from ardoise_core.engine.shapes import Between, UsualLength
from ardoise_core.puzzles import Grade
from ardoise_core.puzzles.ids import DailyId, PuzzleId, daily_ids, read_day, read_id
from ardoise_core.puzzles.making import endless_id
from ardoise_core.puzzles.views import PuzzleView
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.lib.lru import LruDict
from ardoise_service.model.ids import new_id
from ardoise_service.model.puzzle_results import day_in_utc, latest_day
from ardoise_service.model.refusals import ServiceRefusal
from ardoise_service.puzzles.access import PuzzleIdText, read_released_id
from ardoise_service.puzzles.replays import Question
from ardoise_service.puzzles.requests import ask_worker

WordsLanguage = Annotated[
    Language | None, "The language of the words. By default that of the sentences, from `Accept-Language`."
]

_daily_views = LruDict[tuple[DailyId, str], PuzzleView](128)
"""By id and language of the sentences. Nearly everyone asks for the same few, which then need no worker."""


@dataclass(frozen=True, slots=True)
class DailyPuzzles:
    """The puzzles of one day."""

    date: Annotated[str, "Such as 2027-01-31."]
    items: Annotated[tuple[PuzzleView, ...], UsualLength(len(Grade)), "One at each grade, the easiest first."]


async def get_daily_puzzles(
    services: Services,
    caller: Caller,
    date: Annotated[
        str | None, "From 2026-01-01 to today anywhere on Earth. By default, today in UTC."
    ] = None,
    language: WordsLanguage = None,
) -> DailyPuzzles:
    """A day's three puzzles, which are the same for everyone with that language."""
    wall = services.clock.wall()
    day = day_in_utc(wall) if date is None else read_day(date)
    if day > latest_day(wall):
        raise ServiceRefusal("PUZZLE_NOT_YET", latest=latest_day(wall))
    puzzle_ids = daily_ids(day, language or _language_of(caller))
    return DailyPuzzles(str(day), tuple([await _view_of(services, caller, each) for each in puzzle_ids]))


async def get_endless_puzzle(
    services: Services,
    caller: Caller,
    game: Annotated[str, "The game's id."],
    grade: Annotated[int, Between(1, 3), "From 1, which suits a seven-year-old, to 3."] = 1,
    language: WordsLanguage = None,
) -> PuzzleView:
    """A new puzzle of one game, drawn at random. Its id gives it again."""
    puzzle_id = endless_id(games.load(game).id, grade, language or _language_of(caller), seed=new_id())
    return await _view_of(services, caller, read_id(puzzle_id))


async def get_puzzle(services: Services, caller: Caller, id_: PuzzleIdText) -> PuzzleView:
    """A puzzle before its first move."""
    return await _view_of(services, caller, read_released_id(services, id_))


async def _view_of(services: Services, caller: Caller, puzzle_id: PuzzleId) -> PuzzleView:
    view = _daily_views.get((puzzle_id, caller.language)) if isinstance(puzzle_id, DailyId) else None
    if view is None:
        view = (await ask_worker(services, caller, Question(str(puzzle_id), caller.language))).puzzle
        assert view
    if isinstance(puzzle_id, DailyId):
        _daily_views.put((puzzle_id, caller.language), view)
    return view


def _language_of(caller: Caller) -> Language:
    """An interface language may have no dictionary."""
    return Language(caller.language if caller.language in list(Language) else FALLBACK_LANGUAGE)
