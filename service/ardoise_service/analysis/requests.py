"""Asking a worker for an analysis, and waiting for it."""

import asyncio
import contextlib
from typing import TypeVar

from ardoise_core.engine.game import Trait
from ardoise_service.common.callers import Caller
from ardoise_service.common.rate_limits import count_analysis
from ardoise_service.common.services import Services
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.jobs import Job, JobKind, job_discriminator, match_job
from ardoise_service.model.refusals import TooMany, Unavailable

T = TypeVar("T")
WAIT_SECONDS = 25
CHECK_SECONDS = 1
"""How often a request that waits sees to it that its job is still asked for, as a worker may have died."""


def words_revision_for(services: Services, match: HostedMatch) -> str:
    """For a match that was just loaded. Empty unless the host's words bear on its analysis."""
    return services.host_words.last_read.revision if Trait.WORDS in match.referee.game.traits else ""


def analysis_job(kind: JobKind, match_id: str, seat: int, step: int, words_revision: str) -> Job:
    """A result is cached under its job's name, so none is given again once the host's words have changed."""
    return match_job(kind, match_id, seat, f"{step}-{words_revision}" if words_revision else step)


def step_and_words_revision(job: Job) -> tuple[int, str]:
    """Those that were given to `analysis_job`."""
    step, _, words_revision = job_discriminator(job).partition("-")
    return int(step), words_revision


async def request_analysis(services: Services, caller: Caller, job: Job, result_type: type[T]) -> T:
    """The result of a job, from the cache or else once a worker has put it there."""
    now = asyncio.get_running_loop().time
    deadline = now() + WAIT_SECONDS
    asker = caller.player or caller.address
    is_counted = False
    with services.changes.listen(job.subject) as listener:
        while not services.changes.is_closed and now() < deadline:
            listener.take()
            if (result := await services.analysis_cache.result(job, result_type)) is not None:
                return result
            if await services.analysis_cache.is_first_to_ask(job, asker):
                if not is_counted:
                    await _count_or_withdraw(services, caller, job)
                    is_counted = True
                await services.jobs.enqueue([job], asker)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(min(deadline, now() + CHECK_SECONDS)):
                    await listener.wait()
    raise Unavailable("COACH_BUSY")


async def _count_or_withdraw(services: Services, caller: Caller, job: Job) -> None:
    try:
        await count_analysis(services, caller)
    except TooMany:
        # Or whoever asks next would wait for a job that nobody has enqueued.
        await services.analysis_cache.withdraw(job)
        raise
