"""What a player has achieved, and how two copies of it merge. The app's `hosts/progress/` merges alike.

It holds no count, only sets and maximums, so nothing in it can be counted twice.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, TypeVar

from ardoise_core import games
from ardoise_core.bots.contract import Level
from ardoise_core.engine.shapes import Between
from ardoise_core.puzzles.errors import UnknownPuzzle
from ardoise_core.puzzles.ids import DailyId, read_id
from ardoise_core.puzzles.schedule import FIRST_DAY

T = TypeVar("T")
MAX_SCORE = 1_000_000


@dataclass(frozen=True, slots=True)
class GameProgress:
    """Each number is 0 while there is none."""

    stamps: tuple[Level, ...]
    """The levels of bot beaten."""
    best_score: Annotated[int, Between(0, MAX_SCORE)]
    puzzle_grade: Annotated[int, Between(0, 3)]
    best_puzzle_score: Annotated[int, Between(0, MAX_SCORE)]


@dataclass(frozen=True, slots=True, order=True)
class FirstAttempt:
    """Of two, the lesser is the result. The fields after the first only break a tie, as in the app."""

    finished_at: int
    """In Unix seconds, by the device's clock."""
    is_solved_at_first: bool
    score: int
    par: int
    grade: int
    is_lower_better: bool
    is_solved: bool
    """By this attempt or a later one."""


@dataclass(frozen=True, slots=True)
class Progress:
    games: Mapping[str, GameProgress] = field(default_factory=dict)
    match_days: frozenset[str] = frozenset()
    puzzle_days: frozenset[str] = frozenset()
    dailies: Mapping[str, FirstAttempt] = field(default_factory=dict)
    """By the id of a daily puzzle."""

    @property
    def entry_count(self) -> int:
        return len(self.games) + len(self.match_days) + len(self.puzzle_days) + len(self.dailies)


def merge(one: Progress, other: Progress) -> Progress:
    """Commutative, associative and idempotent."""
    return Progress(
        games=_merge_mappings(one.games, other.games, _merge_games),
        match_days=one.match_days | other.match_days,
        puzzle_days=one.puzzle_days | other.puzzle_days,
        dailies=_merge_mappings(one.dailies, other.dailies, _merge_attempts),
    )


def possible_part(progress: Progress, last_day: date) -> Progress:
    """Only our games, and days and puzzles up to `last_day`. So its size is bounded, with no free text."""

    def is_possible_day(day: str) -> bool:
        return str(FIRST_DAY) <= day <= str(last_day)

    def is_possible_puzzle(text: str) -> bool:
        try:
            puzzle_id = read_id(text)
        except UnknownPuzzle:
            return False
        return isinstance(puzzle_id, DailyId) and puzzle_id.day <= last_day

    return Progress(
        games={game: each for game, each in progress.games.items() if game in games.IDS},
        match_days=frozenset(filter(is_possible_day, progress.match_days)),
        puzzle_days=frozenset(filter(is_possible_day, progress.puzzle_days)),
        dailies={key: each for key, each in progress.dailies.items() if is_possible_puzzle(key)},
    )


def _merge_mappings(
    one: Mapping[str, T], other: Mapping[str, T], merge_values: Callable[[T, T], T]
) -> dict[str, T]:
    merged = {key: merge_values(one[key], value) if key in one else value for key, value in other.items()}
    return {**one, **merged}


def _merge_games(one: GameProgress, other: GameProgress) -> GameProgress:
    return GameProgress(
        stamps=tuple(level for level in Level if level in one.stamps or level in other.stamps),
        best_score=max(one.best_score, other.best_score),
        puzzle_grade=max(one.puzzle_grade, other.puzzle_grade),
        best_puzzle_score=max(one.best_puzzle_score, other.best_puzzle_score),
    )


def _merge_attempts(one: FirstAttempt, other: FirstAttempt) -> FirstAttempt:
    return replace(min(one, other), is_solved=one.is_solved or other.is_solved)
