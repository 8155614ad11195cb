"""One push in place of many: after quiet hours, in the last call before them, and when a holiday ends."""

from functools import partial

from ardoise_service.common.pagination import every_match
from ardoise_service.common.services import Services
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.inbox import InboxSection
from ardoise_service.model.jobs import Job
from ardoise_service.model.pushes import Occasion, Push, is_still_relevant
from ardoise_service.model.quiet_hours import QuietPeriod, quiet_until
from ardoise_service.notifications.messages import digest_message
from ardoise_service.notifications.sending import (
    Notification,
    attempt_delivery,
    claim_delivery,
    notification_of,
)


async def deliver_digest(services: Services, job: Job) -> None:
    """Send what is still true of the pushes that were held for a player."""
    player = job.subject
    async with claim_delivery(services, job) as is_claimed:
        if not is_claimed:
            return
        account = await services.players.account(player)
        if account and (until := quiet_until(account.quiet_hours, services.clock.wall())):
            await services.quiet_hours.put_off_digest(account, until)
            return
        held = await services.quiet_hours.held_pushes(player)
        notification = await _sum_up(services, player, held)
        if notification is None or await attempt_delivery(services, job, notification):
            await services.quiet_hours.finish_digest(player, held)


async def _sum_up(services: Services, player: str, held: list[Push]) -> Notification | None:
    match_ids = list({push.match_id for push in held})
    loaded = await services.matches.load_many(match_ids, live_only=True)
    matches = {match.id: match for match in loaded if isinstance(match, HostedMatch)}
    # A match has one push here. A warning comes last, and so takes the place of any other.
    relevant = {
        push.match_id: push
        for push in sorted(held, key=lambda push: push.is_warning)
        if push.match_id in matches and _is_still_for(player, push, matches[push.match_id])
    }
    pushes = list(relevant.values())
    if len(pushes) > 1:
        is_urgent = any(push.is_urgent for push in pushes)
        return Notification(player, partial(digest_message, pushes), None, None, is_urgent)
    return notification_of(pushes[0], matches[pushes[0].match_id]) if pushes else None


def _is_still_for(player: str, push: Push, match: HostedMatch) -> bool:
    """While the push was held, its seat may have been dropped, or given to another."""
    is_theirs = push.seat < len(match.seats) and match.seats[push.seat].player_or_invitee == player
    return is_theirs and is_still_relevant(push, match)


async def make_last_call(services: Services, job: Job) -> None:
    """Shortly before a player's quiet hours, warn them of the deadlines that they would sleep through."""
    account = await services.players.account(job.subject)
    if account is None:
        await services.jobs.cancel(job)
        return
    pushes: list[Push] = []
    next_call = None
    if hours := account.quiet_hours:
        wall = services.clock.wall()
        period = hours.period_from(wall)
        if period.last_call <= wall < period.start and await services.pushes.subscriptions_of(account.id):
            pushes = await _last_calls(services, account.id, period)
        next_call = period.last_call if wall < period.last_call else hours.period_from(period.end).last_call
    await services.quiet_hours.finish_last_call(account, pushes, next_call)


async def _last_calls(services: Services, player: str, period: QuietPeriod) -> list[Push]:
    downtime = services.clock.downtime
    pushes = []
    async for match in every_match(
        partial(services.match_lists.inbox_of, player, section=InboxSection.TURNS)
    ):
        seat = match.seat_of(player)
        if (
            seat is not None
            and (deadline := match.deadline(seat))
            and period.needs_last_call(deadline + downtime)
        ):
            pushes.append(Push(match.id, seat, Occasion.LAST_CALL, match.turn(seat)))
    return pushes
