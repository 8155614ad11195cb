"""Sending one notification to each of a player's devices, with retries."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial

from ardoise_service.common.services import Services
from ardoise_service.model.durations import DAY, SECOND
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.inbox import InboxSection
from ardoise_service.model.jobs import Job
from ardoise_service.model.pushes import MAX_PUSH_ATTEMPTS, Push, PushSubscription, retry_delay
from ardoise_service.notifications import web_push
from ardoise_service.notifications.messages import push_message
from ardoise_service.notifications.web_push import SendResult
from ardoise_service.store.job_schedule import LEASE

logger = logging.getLogger(__name__)

UNTIMED_PUSH_LIFETIME = 14 * DAY
"""How long a push service is asked to keep a push, when its match sets no deadline."""


@dataclass(frozen=True, slots=True)
class Notification:
    player: str
    message: Callable[[str, int], str]
    """Given a device's language and the badge."""
    match_id: str | None
    """None if it is about several."""
    useless_after: int | None
    is_urgent: bool


def notification_of(push: Push, match: HostedMatch) -> Notification:
    """For a push that is still relevant."""
    player = match.seats[push.seat].player_or_invitee
    assert player is not None
    message = partial(push_message, push, match)
    return Notification(player, message, match.id, match.deadline(push.seat), push.is_urgent)


@contextlib.asynccontextmanager
async def claim_delivery(services: Services, job: Job) -> AsyncIterator[bool]:
    """Returns whether this worker is to do the job now."""
    async with services.pushes.try_lock(job) as is_locked:
        # A job that was enqueued twice may run after the push is done, or before its next attempt.
        due = await services.jobs.due_time(job) if is_locked else None
        yield due is not None and due <= services.now() + LEASE


async def attempt_delivery(services: Services, job: Job, notification: Notification) -> bool:
    """Whether it is done with. If not, the job has been postponed to its next attempt."""
    attempt = await services.pushes.start_attempt(job)
    # The count passes the maximum only if the last attempt was cut short, by a crash or an exception.
    if attempt.number > MAX_PUSH_ATTEMPTS:
        return True
    to_retry = await _send_to_devices(services, job, notification, skipped=attempt.devices_done)
    if not to_retry or attempt.number == MAX_PUSH_ATTEMPTS:
        return True
    pauses = [await services.pushes.paused_until(subscription) for subscription in to_retry]
    await services.jobs.postpone(job, max(services.now() + retry_delay(attempt.number), *pauses))
    return False


async def _send_to_devices(
    services: Services, job: Job, notification: Notification, skipped: set[str]
) -> list[PushSubscription]:
    """Returns the subscriptions that are to be tried again."""
    player = notification.player
    sizes = await services.match_lists.inbox_sizes(player)
    badge = sizes[InboxSection.TURNS] + sizes[InboxSection.CHALLENGES]
    to_retry = []

    async def send_to(device: str, subscription: PushSubscription) -> None:
        result = await _send(services, notification, subscription, badge)
        if result is SendResult.RETRY_LATER:
            to_retry.append(subscription)
            return
        if result is SendResult.SUBSCRIPTION_GONE:
            await services.pushes.drop_dead_subscription(player, device, subscription)
        await services.pushes.note_device_done(job, device)

    subscriptions = await services.pushes.subscriptions_of(player)
    devices = [device for device in subscriptions if device not in skipped]
    await asyncio.gather(*(send_to(device, subscriptions[device]) for device in devices))
    return to_retry


async def _send(
    services: Services, notification: Notification, subscription: PushSubscription, badge: int
) -> SendResult:
    if not web_push.is_allowed(subscription.endpoint, services.settings.push_services):
        return SendResult.SUBSCRIPTION_GONE
    now = services.now()
    if await services.pushes.paused_until(subscription) > now:
        return SendResult.RETRY_LATER

    origin = web_push.origin_of(subscription.endpoint)
    useless_after = notification.useless_after or now + UNTIMED_PUSH_LIFETIME
    answer = await asyncio.to_thread(
        web_push.send,
        subscription,
        notification.message(subscription.language, badge),
        authorization=await _authorization(services, origin),
        topic=notification.match_id or "digest",
        ttl_seconds=max(1, (useless_after - now) // SECOND),
        is_urgent=notification.is_urgent,
    )
    if answer.result is not SendResult.SENT:
        # A subscription that has ended is nothing for the host to act on.
        level = logging.INFO if answer.result is SendResult.SUBSCRIPTION_GONE else logging.WARNING
        subject = f"match {notification.match_id}" if notification.match_id else "several matches"
        logger.log(level, "A push about %s failed at %s: %s", subject, origin, answer.status)
    if answer.result is SendResult.RETRY_LATER and answer.pause_seconds:
        await services.pushes.pause(subscription, services.now(), answer.pause_seconds)
    return answer.result


async def _authorization(services: Services, origin: str) -> str:
    key = await services.pushes.private_key(web_push.new_private_key)
    contact = services.settings.push_contact
    return await services.pushes.authorization(
        signed_for=f"{key} {contact} {origin}", make=lambda: web_push.new_authorization(key, contact, origin)
    )
