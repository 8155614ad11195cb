"""The job of one push: it is dropped, held for its player's digest, or sent.

`model/pushes.py` says when one is due.
"""

from ardoise_service.common.services import Services
from ardoise_service.model.accounts import Account
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.jobs import Job
from ardoise_service.model.pushes import (
    GATHERING_DELAY,
    Occasion,
    Push,
    is_at_the_table,
    is_part_of_live_play,
    is_still_relevant,
    unasked_senders,
)
from ardoise_service.model.quiet_hours import quiet_until
from ardoise_service.notifications.sending import attempt_delivery, claim_delivery, notification_of


async def deliver_push(services: Services, job: Job) -> None:
    async with claim_delivery(services, job) as is_claimed:
        if is_claimed and await _deliver(services, Push.from_job(job)):
            await services.pushes.finish(job)


async def _deliver(services: Services, push: Push) -> bool:
    """Whether the job is left to be finished."""
    match = await services.matches.load(push.match_id)
    if match is None or not await _may_send(services, push, match):
        return True
    notification = notification_of(push, match)
    account = await services.players.account(notification.player)
    if account and (until := await _held_until(services, account, push, match)):
        await services.quiet_hours.hold(account, push, until)
        return False
    return await attempt_delivery(services, push.job, notification)


async def _may_send(services: Services, push: Push, match: HostedMatch) -> bool:
    """A push that is dropped leaves its news in the inbox, and in the badge of the next."""
    if not is_still_relevant(push, match):
        return False
    senders = unasked_senders(push, match)
    if not (senders and services.settings.has_rate_limits):
        return True
    player = match.seats[push.seat].player_or_invitee
    assert player is not None
    return await services.pestering.claim_push(push, senders, player, services.now())


async def _held_until(services: Services, account: Account, push: Push, match: HostedMatch) -> int | None:
    """On the wall clock. None for a push that goes now."""
    wall = services.clock.wall()
    until = quiet_until(account.quiet_hours, wall)
    if until is None:
        return wall + GATHERING_DELAY if push.occasion is Occasion.RESUMED else None
    if is_part_of_live_play(push, match):
        log = await services.matches.log_of(match)
        if is_at_the_table(push, match, log, services.now()):
            return None
    return until
