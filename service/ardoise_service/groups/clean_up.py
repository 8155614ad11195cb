"""What a change to a group leaves to do in its matches, which cannot be written with it.

The change is written with a job. Its request then does the work, and a worker does if that request dies.
"""

import contextlib
from collections.abc import Awaitable, Callable, Iterable

from ardoise_service.common.services import Services
from ardoise_service.groups.no_shows import call_off_match, release_seats, withdraw_challenges
from ardoise_service.model.jobs import Job, JobKind
from ardoise_service.model.refusals import Unavailable


def unseating_job(group_id: str, player: str) -> Job:
    return Job(JobKind.UNSEATING, group_id, player)


def calling_off_job(match_id: str) -> Job:
    return Job(JobKind.CALLING_OFF, match_id)


async def unseat_former_member(services: Services, job: Job) -> None:
    """Call off their challenges and, if they were removed, take them out of play. Unless they are back."""
    group_id, player = job.subject, job.detail
    stored = await services.groups.load(group_id)
    if stored is None or stored.group.member(player) is None:
        await withdraw_challenges(services, group_id, player)
    if stored and player in stored.group.removed:
        await release_seats(services, group_id, player)
    await services.jobs.cancel(job)


async def call_off_replaced_match(services: Services, job: Job) -> None:
    await call_off_match(services, job.subject)
    await services.jobs.cancel(job)


async def run_at_once(
    services: Services, handler: Callable[[Services, Job], Awaitable[None]], jobs: Iterable[Job]
) -> None:
    """So that the answer shows the work done. What fails stays in the schedule."""
    with contextlib.suppress(Unavailable):
        for job in jobs:
            await handler(services, job)
