"""Counting against rate limits, in Redis, so that every replica counts together.

A counter is named by the code to refuse with, and by who is counted: a player's id or an address.
While Redis takes no writes, each process counts alone, so that reads go on and guesses are still limited.
"""

import math
import time
from collections.abc import Callable

from limits import RateLimitItem
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from redis import RedisError
from redis.asyncio import Redis

from ardoise_service.lib.lru import LruDict
from ardoise_service.model.durations import SECOND
from ardoise_service.model.refusals import TooMany
from ardoise_service.store import keys
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.error_codes import refusal_code

CONNECTION_LEASE_SECONDS = 180
_CACHED_BLOCKS = 8192
_BLOCKS_PER_LIMIT = 100


class RateLimiter:
    def __init__(self, redis: Redis, wall: Callable[[], int], *, is_on: bool) -> None:
        self._redis = redis
        self._wall = wall
        self._is_on = is_on
        storage = RedisStorage(
            "async+redis://",
            implementation="redispy",
            key_prefix=keys.RATES,
            connection_pool=redis.connection_pool,  # type: ignore[arg-type]
        )
        self._limiter = FixedWindowRateLimiter(storage)
        self._local_limiter = FixedWindowRateLimiter(MemoryStorage())
        self._local_connections: dict[str, set[str]] = {}
        # For each counter: how many uses are left of the block that this process reserved.
        self._blocks = LruDict[tuple[str, str], int](_CACHED_BLOCKS)
        self._being_reserved: set[tuple[str, str]] = set()
        # For each allowance: what is spent and not yet counted, and until when it is known to be used up.
        self._uncounted = LruDict[tuple[str, str], float](_CACHED_BLOCKS)
        self._used_up_until = LruDict[tuple[str, str], float](_CACHED_BLOCKS)

    @or_unavailable
    async def check(self, code: str, limit: RateLimitItem, who: str) -> None:
        """Refuse with this code if the limit is used up, without counting."""
        for limiter in (self._limiter, self._local_limiter):
            if self._is_on and not await limiter.test(limit, code, who):
                raise await _refusal(limiter, code, limit, who)

    @or_unavailable
    async def count(self, code: str, limit: RateLimitItem, who: str, times: int = 1) -> None:
        """Count a use, and refuse with this code if it is past the limit."""
        if not self._is_on:
            return
        limiter = self._limiter
        try:
            is_allowed = await limiter.hit(limit, code, who, cost=times)
        except RedisError as error:
            if refusal_code(error) is None:
                raise
            limiter = self._local_limiter
            is_allowed = await limiter.hit(limit, code, who, cost=times)
        if not is_allowed:
            raise await _refusal(limiter, code, limit, who)

    async def count_in_blocks(self, code: str, limit: RateLimitItem, who: str) -> None:
        """Like `count`, with fewer writes: reserve a block of uses in Redis, and spend it in this process.

        A block outlasts the limit's period, or a slow player would wait for a second write on most moves.
        """
        if not self._is_on:
            return
        counter = code, who
        if uses_left := self._blocks.get(counter):
            self._blocks[counter] = uses_left - 1
            return
        if counter in self._being_reserved:
            # If each request of a burst reserved a block, the burst would use the limit up.
            await self.count(code, limit, who)
            return
        block_size = max(1, limit.amount // _BLOCKS_PER_LIMIT)
        self._being_reserved.add(counter)
        try:
            await self.count(code, limit, who, times=block_size)
        finally:
            self._being_reserved.remove(counter)
        self._blocks.put(counter, block_size - 1)

    async def spend(self, code: str, limit: RateLimitItem, who: str, amount: float) -> None:
        """Count a cost that is known only afterwards. Small ones add up in this process first."""
        counter = code, who
        total = self._uncounted.pop(counter, 0) + amount
        if total < limit.amount / _BLOCKS_PER_LIMIT:
            self._uncounted.put(counter, total)
            return
        try:
            await self.count(code, limit, who, times=math.ceil(total))
        except TooMany as refusal:
            self._used_up_until.put(counter, time.monotonic() + int(str(refusal.facts["seconds"])))

    def require_unspent(self, code: str, who: str) -> None:
        """Refuse with this code if `spend` has found the limit used up. It reads nothing."""
        seconds = self._used_up_until.get((code, who), 0) - time.monotonic()
        if seconds > 0:
            raise TooMany(code, seconds=math.ceil(seconds))

    @or_unavailable
    async def lease_connection(self, who: str, connection_id: str) -> int:
        """Take or renew the lease of an open connection. Returns how many connections `who` has."""
        try:
            return await self._lease_in_redis(who, connection_id)
        except RedisError as error:
            if refusal_code(error) is None:
                raise
        connections = self._local_connections.setdefault(who, set())
        connections.add(connection_id)
        return len(connections)

    @or_unavailable
    async def release_connection(self, who: str, connection_id: str) -> None:
        if connections := self._local_connections.get(who):
            connections.discard(connection_id)
            if not connections:
                del self._local_connections[who]
        await self._redis.zrem(keys.connections_of(who), connection_id)

    async def _lease_in_redis(self, who: str, connection_id: str) -> int:
        key = keys.connections_of(who)
        now = self._wall() / SECOND
        async with self._redis.pipeline() as steps:
            steps.zremrangebyscore(key, 0, now)
            steps.zadd(key, {connection_id: now + CONNECTION_LEASE_SECONDS})
            steps.expire(key, CONNECTION_LEASE_SECONDS)
            steps.zcard(key)
            *_, count = await steps.execute()
        return int(count)


async def _refusal(limiter: FixedWindowRateLimiter, code: str, limit: RateLimitItem, who: str) -> TooMany:
    window = await limiter.get_window_stats(limit, code, who)
    return TooMany(code, seconds=max(1, math.ceil(window.reset_time - time.time())))
