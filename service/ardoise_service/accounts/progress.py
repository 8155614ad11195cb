"""A player's stamps, bests, days played and daily puzzles, which their devices merge here."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

from limits import RateLimitItemPerHour

from ardoise_core.engine.codec import Misfit
from ardoise_core.engine.shapes import JsonObject, Sized
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import account_of
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.progress import Progress, merge, possible_part
from ardoise_service.model.progress_format import read_progress, write_progress
from ardoise_service.model.puzzle_results import day_in_utc
from ardoise_service.model.refusals import BadRequest
from ardoise_service.store.progress import StoredProgress

MERGES_PER_PLAYER = RateLimitItemPerHour(600)
Revision = Annotated[str, "It changes whenever the progress does. Empty while there is none."]


@dataclass(frozen=True, slots=True)
class MyProgress:
    """What the caller's devices have merged so far. Nobody else sees it, and nothing checks it."""

    revision: Revision
    progress: Annotated[JsonObject | None, "All of it. Null if its revision is `knownRevision`."]


@dataclass(frozen=True, slots=True)
class MergedProgress:
    """The caller's progress after a merge."""

    revision: Revision
    progress: Annotated[JsonObject, "All of it."]
    left_out: Annotated[int, "How many of the games, days and puzzles sent are unknown, or yet to come."]


async def my_progress(
    services: Services,
    caller: Caller,
    known_revision: Annotated[str | None, Sized(0, 64), "The revision that the client has already."] = None,
) -> MyProgress:
    """The caller's stamps, personal bests, days played and results of daily puzzles."""
    stored = await services.progress.load(caller.require_player())
    if stored.revision == known_revision:
        return MyProgress(stored.revision, None)
    return MyProgress(stored.revision, await whole_progress(stored))


async def whole_progress(stored: StoredProgress) -> JsonObject:
    return await run_in_thread(lambda: write_progress(stored.unpacked()))


async def merge_progress(
    services: Services,
    caller: Caller,
    progress: Annotated[
        JsonObject, "Any part of a device's progress, in the format that `myProgress` gives."
    ],
) -> MergedProgress:
    """Merge a device's progress into the caller's. It takes nothing away, and a repeat changes nothing."""
    player = caller.require_player()
    await services.rate_limiter.count("TOO_MANY_REQUESTS", MERGES_PER_PLAYER, player)
    try:
        sent = await run_in_thread(read_progress, progress)
    except Misfit as misfit:
        raise misfit.as_refusal(BadRequest, "progress") from None
    tomorrow = day_in_utc(services.clock.wall()) + timedelta(days=1)
    addition = await run_in_thread(possible_part, sent, tomorrow)

    for _ in attempts_or_busy():
        before = await services.progress.load(player)
        after, written = await run_in_thread(_merged, before, addition)
        if after is before or await services.progress.replace(player, before, after):
            break
        # This refuses if the write failed because the player has just been deleted.
        await account_of(services, caller)
    return MergedProgress(after.revision, written, left_out=sent.entry_count - addition.entry_count)


def _merged(stored: StoredProgress, addition: Progress) -> tuple[StoredProgress, JsonObject]:
    """What to store, which is `stored` itself if nothing is new, and the same as JSON."""
    before = stored.unpacked()
    after = merge(before, addition)
    return stored if after == before else StoredProgress.of(after), write_progress(after)
