"""The jobs that pause and resume matches for their players' holidays."""

import contextlib

from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.matches.commit import commit
from ardoise_service.matches.job_runner import load_if_still_needed
from ardoise_service.matches.pauses import change_for_holidays
from ardoise_service.model.account_jobs import MATCHES_PER_PIECE
from ardoise_service.model.accounts import Account
from ardoise_service.model.holidays import current_holiday
from ardoise_service.model.jobs import Job
from ardoise_service.model.pauses import takes_holidays
from ardoise_service.model.refusals import UnknownRules


async def apply_holiday(services: Services, job: Job) -> None:
    """Pause or resume one piece of a player's matches, their most urgent turns first."""
    account = await services.players.account(job.subject)
    if account is None:
        await services.jobs.cancel(job)
        return
    changed = 0
    for match_id in await _outdated_matches(services, account):
        if changed == MATCHES_PER_PIECE:
            await services.jobs.postpone(job, services.now())
            return
        # Only a newer release can time such a match out, and it will pause it then.
        with contextlib.suppress(UnknownRules):
            changed += await _bring_into_line(services, match_id)
    await services.holidays.finish_job(account)


async def pause_new_match(services: Services, job: Job) -> None:
    await _bring_into_line(services, job.subject)
    await services.jobs.cancel(job)


async def end_holiday_in_match(services: Services, job: Job) -> None:
    """The pause runs out by itself. This tells the players, unless the holiday has been lengthened."""
    if await load_if_still_needed(services, job):
        await _bring_into_line(services, job.subject)


async def _outdated_matches(services: Services, account: Account) -> list[str]:
    holiday = current_holiday(account.holidays, services.now())
    until = holiday.ends_at if holiday else None
    open_ids = await services.open_matches.ids_of(account.id)
    return [
        metadata.id
        for metadata in await services.open_matches.metadata_of(open_ids)
        if metadata.started_at is not None
        and takes_holidays(metadata)
        and any(holder.player == account.id and holder.holiday_until != until for holder in metadata.seats)
    ]


async def _bring_into_line(services: Services, match_id: str) -> bool:
    """Whether it needed a change."""
    for _ in attempts_or_busy():
        match = await services.matches.load_live(match_id)
        change = await change_for_holidays(services, match) if match else None
        if change is None or await commit(services, match, change):
            break
    return change is not None
