"""Reading and merging the largest progress that an account can have today."""

from datetime import UTC, date, datetime, timedelta
from random import Random
from typing import Any

from ardoise_core.engine.languages import Language
from ardoise_core.puzzles.ids import daily_ids
from ardoise_core.puzzles.schedule import FIRST_DAY
from ardoise_service.accounts.progress import MERGES_PER_PLAYER
from ardoise_service.model.progress import MAX_SCORE
from ardoise_service.model.progress_format import MAX_SECONDS, VERSION
from benchmarks.fairness.calls import Player
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import Scenario, burst
from benchmarks.fairness.stage import Stage

DAYS_PER_CALL = 365


def _progress_on(days: list[date], finished_at: int) -> dict[str, Any]:
    """Every puzzle in every language, with scores that do not compress."""
    random = Random(finished_at)
    ids = [str(each) for day in days for language in Language for each in daily_ids(day, language)]
    rows = {
        key: [finished_at, 1, random.randrange(MAX_SCORE), random.randrange(MAX_SCORE), 0, 2] for key in ids
    }
    texts = list(map(str, days))
    return {"version": VERSION, "matchDays": texts, "puzzleDays": texts, "dailies": rows}


async def _player_of_every_day(stage: Stage) -> Player:
    player = await stage.player()
    count = (datetime.now(UTC).date() - FIRST_DAY).days + 1
    days = [FIRST_DAY + timedelta(days=number) for number in range(count)]
    for first in range(0, count, DAYS_PER_CALL):
        progress = _progress_on(days[first : first + DAYS_PER_CALL], MAX_SECONDS)
        await stage.do(player.call("mergeProgress", progress=progress))
    return player


async def my_progress(stage: Stage) -> Load:
    return burst((await _player_of_every_day(stage)).call("myProgress"))


async def merge_progress(stage: Stage) -> Load:
    """Each call brings an earlier attempt at a year of puzzles, so each is written."""
    player = await _player_of_every_day(stage)
    days = [FIRST_DAY + timedelta(days=number) for number in range(DAYS_PER_CALL)]
    earlier_times = range(MAX_SECONDS - 1, MAX_SECONDS - MERGES_PER_PLAYER.amount // 4, -1)
    return Load([player.call("mergeProgress", progress=_progress_on(days, time)) for time in earlier_times])


PROGRESS_SCENARIOS: dict[str, Scenario] = {"myProgress": my_progress, "mergeProgress": merge_progress}
