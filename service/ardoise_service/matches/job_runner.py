"""What the handlers of the jobs in `model/match_jobs.py` share.

A job does nothing unless its match still needs it. So running it twice, or on two workers at once,
changes the match once.
"""

from collections.abc import Callable

from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.matches.commit import commit
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.jobs import Job
from ardoise_service.model.match_jobs import jobs_for


async def load_if_still_needed(services: Services, job: Job) -> HostedMatch | None:
    """The job's match, if it still needs this job and the time has come.

    A job whose match is gone is cancelled, and one that is early is postponed.
    """
    match = await services.matches.load(job.subject)
    if match is None:
        await services.jobs.cancel(job)
        return None
    due = jobs_for(match).get(job)
    if due is None:
        return None
    if due > services.now():
        # An outage was taken off the clock after this job was enqueued.
        await services.jobs.postpone(job, due)
        return None
    return match


async def commit_if_still_needed(
    services: Services, job: Job, change_for: Callable[[HostedMatch], Change]
) -> None:
    for _ in attempts_or_busy():
        match = await load_if_still_needed(services, job)
        if match is None:
            return
        # A word check, a bot's move and a timeout may each have words judged.
        with services.host_words.in_force():
            change = change_for(match)
        if await commit(services, match, change):
            return
