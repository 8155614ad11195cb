"""Progress as JSON. It is a stored format, the same in the APIs, in Redis, on a phone and in a file."""

from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum
from typing import Annotated, Any, TypeVar

from ardoise_core.bots.contract import Level
from ardoise_core.engine.codec import Misfit, decode, encode
from ardoise_core.engine.shapes import Between, JsonObject, Sized
from ardoise_service.model.progress import MAX_SCORE, FirstAttempt, GameProgress, Progress

T = TypeVar("T")
VERSION = 1
MAX_SECONDS = 9_999_999_999
_MAX_KEY_LENGTH = 60
_ROW_KEYS = "finishedAt", "grade", "score", "par", "isLowerBetter", "solved"
_Day = Annotated[str, Sized(10, 10)]


class _Solved(IntEnum):
    NEVER = 0
    LATER = 1
    AT_FIRST = 2


@dataclass(frozen=True, slots=True)
class _Document:
    version: Annotated[int, Between(1, VERSION)]
    games: JsonObject | None = None
    match_days: tuple[_Day, ...] = ()
    puzzle_days: tuple[_Day, ...] = ()
    dailies: JsonObject | None = None


@dataclass(frozen=True, slots=True)
class _Row:
    """It is written as a list, without its keys."""

    finished_at: Annotated[int, Between(0, MAX_SECONDS)]
    grade: Annotated[int, Between(1, 3)]
    score: Annotated[int, Between(-MAX_SCORE, MAX_SCORE)]
    par: Annotated[int, Between(-MAX_SCORE, MAX_SCORE)]
    is_lower_better: Annotated[int, Between(0, 1)]
    solved: Annotated[int, Between(0, 2)]


def write_progress(progress: Progress) -> dict[str, Any]:
    return {
        "version": VERSION,
        "games": {game: encode(each) for game, each in sorted(progress.games.items())},
        "matchDays": sorted(progress.match_days),
        "puzzleDays": sorted(progress.puzzle_days),
        "dailies": {key: _write_attempt(each) for key, each in sorted(progress.dailies.items())},
    }


def read_progress(written: object) -> Progress:
    """Raises `Misfit`."""
    document = decode(_Document, written)
    return Progress(
        games={game: _read_game(game, each) for game, each in (document.games or {}).items()},
        match_days=_read_days(document.match_days, "matchDays"),
        puzzle_days=_read_days(document.puzzle_days, "puzzleDays"),
        dailies={key: _read_attempt(key, row) for key, row in (document.dailies or {}).items()},
    )


def _write_attempt(attempt: FirstAttempt) -> list[int]:
    if_not_at_first = _Solved.LATER if attempt.is_solved else _Solved.NEVER
    solved = _Solved.AT_FIRST if attempt.is_solved_at_first else if_not_at_first
    numbers = attempt.finished_at, attempt.grade, attempt.score, attempt.par, attempt.is_lower_better, solved
    return list(map(int, numbers))


def _require_key(key: str, parent: str) -> None:
    """A refusal repeats the key, so it must be short, and text that can be encoded."""
    if len(key) > _MAX_KEY_LENGTH or not key.isascii():
        raise Misfit("BAD_VALUE", parent, value=ascii(key[:_MAX_KEY_LENGTH]))


def _decode_at(kind: type[T], written: object, parent: str, key: str) -> T:
    try:
        return decode(kind, written)
    except Misfit as misfit:
        misfit.path += [key, parent]
        raise


def _read_game(game: str, written: object) -> GameProgress:
    _require_key(game, "games")
    read = _decode_at(GameProgress, written, "games", game)
    return replace(read, stamps=tuple(level for level in Level if level in read.stamps))


def _read_days(days: tuple[str, ...], field: str) -> frozenset[str]:
    for day in days:
        if not _is_day(day):
            raise Misfit("BAD_VALUE", field, value=day)
    return frozenset(days)


def _is_day(text: str) -> bool:
    try:
        return str(date.fromisoformat(text)) == text
    except ValueError:
        return False


def _read_attempt(puzzle_id: str, written: object) -> FirstAttempt:
    _require_key(puzzle_id, "dailies")
    if not isinstance(written, list):
        raise Misfit("EXPECTED_LIST", puzzle_id, "dailies")
    if len(written) != len(_ROW_KEYS):
        raise Misfit("BAD_LENGTH", puzzle_id, "dailies", shortest=len(_ROW_KEYS), longest=len(_ROW_KEYS))
    row = _decode_at(_Row, dict(zip(_ROW_KEYS, written, strict=True)), "dailies", puzzle_id)
    return FirstAttempt(
        finished_at=row.finished_at,
        is_solved_at_first=row.solved == _Solved.AT_FIRST,
        score=row.score,
        par=row.par,
        grade=row.grade,
        is_lower_better=bool(row.is_lower_better),
        is_solved=row.solved != _Solved.NEVER,
    )
