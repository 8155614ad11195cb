"""Which days have puzzles yet, and what is kept of a player's first attempt at one."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import Annotated

from ardoise_core import Language
from ardoise_core.puzzles.calendar import edition_of
from ardoise_core.puzzles.ids import DailyId, daily_ids
from ardoise_core.puzzles.schedule import FIRST_DAY
from ardoise_service.model.durations import DAY, MINUTE

RESULT_LIFETIME = 30 * DAY
"""Results are taken and kept until this long after the end of their puzzle's day, in UTC."""
_EARLIEST_TIME_ZONE = 14 * 60 * MINUTE
_EPOCH = date(1970, 1, 1)


class PuzzleOutcome(StrEnum):
    """How an attempt ended."""

    SOLVED = "solved"
    """It reached the target."""
    FAILED = "failed"
    """It was played to its end, and missed the target."""
    GIVEN_UP = "given-up"
    """It was left before its end."""


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    """What came of a player's first attempt at a daily puzzle."""

    outcome: Annotated[PuzzleOutcome, "How it ended."]
    score: Annotated[int, "As the server replayed it. 0 if it was given up."]


def day_in_utc(wall: int) -> date:
    return _EPOCH + timedelta(days=wall // DAY)


def latest_day(wall: int) -> date:
    """The date where it is latest on Earth."""
    return day_in_utc(wall + _EARLIEST_TIME_ZONE)


def results_expire_at(day: date) -> int:
    """In Unix milliseconds."""
    return ((day - _EPOCH).days + 1) * DAY + RESULT_LIFETIME


def results_name(puzzle: DailyId) -> str:
    """A game with no words has one puzzle for every language, and so one list of results."""
    return f"{edition_of(puzzle.game, puzzle.language)}:{puzzle.day}"


def puzzles_with_results(wall: int) -> list[DailyId]:
    """One id for each list of results that is kept now, the oldest first."""
    first = max(FIRST_DAY, day_in_utc(wall - RESULT_LIFETIME))
    days = (first + timedelta(days=number) for number in range((latest_day(wall) - first).days + 1))
    by_name: dict[str, DailyId] = {}
    for day in days:
        for language in Language:
            for puzzle in daily_ids(day, language):
                by_name.setdefault(results_name(puzzle), puzzle)
    return list(by_name.values())
