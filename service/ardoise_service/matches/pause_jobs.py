"""The jobs that pause and resume matches for their players' holidays."""

import contextlib
from collections.abc import Iterable

from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.matches.commit import commit
from ardoise_service.matches.holiday_listings import is_untaken_slow_listing, withdraw_listing
from ardoise_service.matches.job_runner import load_if_still_needed
from ardoise_service.matches.pauses import change_for_holidays
from ardoise_service.model.account_jobs import MATCHES_PER_PIECE
from ardoise_service.model.holidays import Holiday, current_holiday
from ardoise_service.model.jobs import Job
from ardoise_service.model.metadata import MatchMetadata
from ardoise_service.model.pauses import takes_holidays
from ardoise_service.model.refusals import UnknownRules


async def apply_holiday(services: Services, job: Job) -> None:
    """Pause or resume one piece of a player's matches, their most urgent turns first.

    Their slow listings are withdrawn last. They have too few of those to need pieces.
    """
    account = await services.players.account(job.subject)
    if account is None:
        await services.jobs.cancel(job)
        return
    holiday = current_holiday(account.holidays, services.now())
    every_open = await services.open_matches.metadata_of(await services.open_matches.ids_of(account.id))
    changed = 0
    for match_id in _outdated_matches(every_open, account.id, holiday):
        if changed == MATCHES_PER_PIECE:
            await services.jobs.postpone(job, services.now())
            return
        # Only a newer release can time such a match out, and it will pause it then.
        with contextlib.suppress(UnknownRules):
            changed += await _bring_into_line(services, match_id)
    for metadata in every_open:
        if holiday and is_untaken_slow_listing(metadata, account.id):
            with contextlib.suppress(UnknownRules):
                await withdraw_listing(services, metadata.id, account.id)
    await services.holidays.finish_job(account)


async def pause_new_match(services: Services, job: Job) -> None:
    await _bring_into_line(services, job.subject)
    await services.jobs.cancel(job)


async def end_holiday_in_match(services: Services, job: Job) -> None:
    """The pause runs out by itself. This tells the players, unless the holiday has been lengthened."""
    if await load_if_still_needed(services, job):
        await _bring_into_line(services, job.subject)


def _outdated_matches(every_open: Iterable[MatchMetadata], player: str, holiday: Holiday | None) -> list[str]:
    until = holiday.ends_at if holiday else None
    return [
        metadata.id
        for metadata in every_open
        if metadata.started_at is not None
        and takes_holidays(metadata)
        and any(holder.player == player and holder.holiday_until != until for holder in metadata.seats)
    ]


async def _bring_into_line(services: Services, match_id: str) -> bool:
    """Whether it needed a change."""
    for _ in attempts_or_busy():
        match = await services.matches.load_live(match_id)
        change = await change_for_holidays(services, match) if match else None
        if change is None or await commit(services, match, change):
            break
    return change is not None
