"""Streams: reading something now, and again whenever it may have changed."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable
from typing import TypeVar

from ardoise_service.common.callers import Caller, require_unrevoked
from ardoise_service.common.services import Services
from ardoise_service.model.refusals import Unavailable
from ardoise_service.store.change_feed import Listener

T = TypeVar("T")
RETRY_SECONDS = 0.5
_NOTHING_SENT = object()


async def follow_topic(
    services: Services,
    caller: Caller,
    topic: str,
    read: Callable[[int | None], Awaitable[T]],
    fingerprint: Callable[[T], Hashable],
    *,
    ends_at_shutdown: bool = False,
    seconds_valid: Callable[[T], float | None] | None = None,
    muted_match: str | None = None,
) -> AsyncGenerator[T, None]:
    """Each value read whose fingerprint is new. A slow reader gets the latest, and skips those between.

    `read` is given the topic's latest revision, when the change feed has told it.
    `seconds_valid` is for a value that time alone changes: it says when to read again.
    `muted_match` is for a player's topic: the play in that match prompts no read.
    The stream ends with a refusal when the caller's token is revoked, or their player is banned.
    """
    grant = caller.grant
    topics = [topic, grant.id] if grant else [topic]
    last_sent: Hashable = _NOTHING_SENT
    with services.changes.listen(*topics, muted_match=muted_match) as listener:
        while True:
            changed = listener.take()
            timeout = None
            try:
                if grant and grant.id in changed:
                    await require_unrevoked(services, grant)
                value = await read(changed.get(topic))
            except Unavailable:
                if last_sent is _NOTHING_SENT:
                    raise
                # Once it has begun, a stream outlives an outage: put the topics back, and try again.
                await asyncio.sleep(RETRY_SECONDS)
                for changed_topic in changed:
                    listener.notify(changed_topic)
            else:
                current = fingerprint(value)
                timeout = seconds_valid(value) if seconds_valid else None
                if current != last_sent:
                    last_sent = current
                    yield value
            if not services.changes.is_closed:
                await (listener.wait() if timeout is None else _wait_at_most(listener, timeout))
            if services.changes.is_closed:
                break
    if not ends_at_shutdown:
        # A client reconnects when its socket closes, but not when its stream ends.
        # So wait here until the server closes the socket.
        await asyncio.Future()


async def _wait_at_most(listener: Listener, seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await listener.wait()


async def announce_outages(services: Services) -> None:
    """Wake every stream after an outage, which moves deadlines without any write that would wake them."""
    announced_downtime = services.clock.downtime
    while True:
        await asyncio.sleep(RETRY_SECONDS)
        if services.clock.downtime != announced_downtime:
            announced_downtime = services.clock.downtime
            await services.changes.notify_all_gradually()


async def wait_for_revocation(services: Services, caller: Caller) -> None:
    """Returns when the caller's token is revoked, and never for a caller without one."""
    if grant := caller.grant:
        with services.changes.listen(grant.id) as listener:
            while not services.changes.is_closed:
                listener.take()
                try:
                    if await services.tokens.is_revoked(grant):
                        return
                except Unavailable:
                    await asyncio.sleep(RETRY_SECONDS)
                else:
                    await listener.wait()
    await asyncio.Future()
