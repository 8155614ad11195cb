"""Web Push in Redis: the service's key, each device's subscription, and the progress of each push."""

import contextlib
import json
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_service.model.accounts import Grant
from ardoise_service.model.durations import SECOND
from ardoise_service.model.ids import digest_of
from ardoise_service.model.jobs import Job
from ardoise_service.model.pushes import PushSubscription
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.job_schedule import JOB_TIMEOUT_SECONDS, cancel_command
from ardoise_service.store.tokens import expect_valid_token

VAPID_TOKEN_REUSE_SECONDS = 6 * 3600
"""Apple asks for a new VAPID token no more than once an hour."""
_DELIVERY_TTL_SECONDS = 7 * 24 * 3600


class DeliveryAttempt(NamedTuple):
    number: int
    """From 1."""
    devices_done: set[str]
    """Those that an earlier attempt has dealt with."""


def if_subscribed(player: str) -> Command:
    """Skips the next command unless one of the player's devices takes pushes."""
    return "IF", keys.subscriptions_of(player)


def end_delivery_commands(job: Job) -> list[Command]:
    return [cancel_command(job), ("DEL", keys.push_delivery(str(job)))]


class PushStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    # The service's identity

    @or_unavailable
    async def private_key(self, make: Callable[[], str]) -> str:
        """The VAPID key. The first process to ask makes it, for all."""
        key = await self._redis.get(keys.PUSH_KEY)
        if key is None:
            await self._redis.set(keys.PUSH_KEY, make(), nx=True)
            key = await self._redis.get(keys.PUSH_KEY)
        return str(key)

    @or_unavailable
    async def authorization(self, signed_for: str, make: Callable[[], str]) -> str:
        """The header with a VAPID token. All workers share one for each value of `signed_for`."""
        key = keys.vapid_token(digest_of(signed_for))
        header = await self._redis.get(key)
        if header is None:
            made = make()
            await self._redis.set(key, made, nx=True, ex=VAPID_TOKEN_REUSE_SECONDS)
            header = await self._redis.get(key) or made
        return str(header)

    # Subscriptions

    @or_unavailable
    async def subscriptions_of(self, player: str) -> dict[str, PushSubscription]:
        """By the id of the device's token."""
        stored = await self._redis.hgetall(keys.subscriptions_of(player))
        return {str(device): decode(PushSubscription, json.loads(text)) for device, text in stored.items()}

    @or_unavailable
    async def subscribe(self, grant: Grant, subscription: PushSubscription) -> bool:
        """False if the device has just been revoked."""
        save = "HSET", keys.subscriptions_of(grant.player), grant.id, dump_json(encode(subscription))
        # The player's inbox says whether they take pushes, and their other devices act on it.
        return await self._writer.write([expect_valid_token(grant), save], [grant.player])

    @or_unavailable
    async def unsubscribe(self, grant: Grant) -> None:
        await self._redis.hdel(keys.subscriptions_of(grant.player), grant.id)

    @or_unavailable
    async def drop_dead_subscription(self, player: str, device: str, subscription: PushSubscription) -> None:
        """It stays if the device has renewed it since."""
        key = keys.subscriptions_of(player)
        is_unchanged = "EXPECT", key, device, dump_json(encode(subscription))
        await self._writer.write([is_unchanged, ("HDEL", key, device)])

    @or_unavailable
    async def pause(self, subscription: PushSubscription, now: int, seconds: int) -> None:
        """Note that a push service has asked us to wait."""
        await self._redis.set(_pause_key(subscription), now + seconds * SECOND, ex=seconds)

    @or_unavailable
    async def paused_until(self, subscription: PushSubscription) -> int:
        """0 if it is not paused."""
        return int(await self._redis.get(_pause_key(subscription)) or 0)

    # The delivery of one push

    @contextlib.asynccontextmanager
    async def try_lock(self, job: Job) -> AsyncIterator[bool]:
        """Returns whether the lock was taken. A push sent twice is seen twice, so one worker must hold it."""
        key = keys.lock(str(job))
        is_taken = await self._lock(key)
        try:
            yield is_taken
        finally:
            if is_taken:
                await self._unlock(key)

    @or_unavailable
    async def _lock(self, key: str) -> bool:
        return bool(await self._redis.set(key, 1, nx=True, ex=JOB_TIMEOUT_SECONDS))

    @or_unavailable
    async def _unlock(self, key: str) -> None:
        await self._redis.delete(key)

    @or_unavailable
    async def start_attempt(self, job: Job) -> DeliveryAttempt:
        key = keys.push_delivery(str(job))
        async with self._redis.pipeline() as steps:
            steps.hincrby(key, "attempts")
            steps.expire(key, _DELIVERY_TTL_SECONDS)
            steps.hkeys(key)
            number, _, fields = await steps.execute()
        return DeliveryAttempt(number, set(fields) - {"attempts"})

    @or_unavailable
    async def note_device_done(self, job: Job, device: str) -> None:
        await self._redis.hset(keys.push_delivery(str(job)), device, "done")

    @or_unavailable
    async def finish(self, job: Job) -> None:
        await self._writer.write(end_delivery_commands(job))


def _pause_key(subscription: PushSubscription) -> str:
    return keys.push_pause(digest_of(subscription.endpoint))
