"""The pools of quick pairing. `match_indexes.py` writes them, with the matches that wait in them."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

from redis.asyncio import Redis

from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.effects import effect_commands
from ardoise_service.store.match_indexes import index_commands
from ardoise_service.store.stored_match import match_commands, next_revision

ENTRIES_PER_POOL = 100
"""The newest are read, so that a pile of matches that suit nobody hides no newcomer."""


class PoolEntry(NamedTuple):
    pool: str
    member: str
    created_at: int
    match_id: str
    player: str


class PoolReading(NamedTuple):
    entries: list[PoolEntry]
    sizes: dict[str, int]
    """By pool. They count the entries that were not read too."""


class PoolStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    def local_lock(self, pool: str) -> asyncio.Lock:
        """It keeps a crowd in this process from failing each other's writes. No guarantee rests on it."""
        return self._locks.setdefault(pool, asyncio.Lock())

    @or_unavailable
    async def read(self, pools: Iterable[str]) -> PoolReading:
        """At one instant."""
        pools = list(pools)
        async with self._redis.pipeline() as reads:
            for pool in pools:
                reads.zrevrange(keys.pool(pool), 0, ENTRIES_PER_POOL - 1)
                reads.zcard(keys.pool(pool))
            answers = await reads.execute()
        entries = [
            _read_entry(pool, member)
            for pool, members in zip(pools, answers[::2], strict=True)
            for member in members
        ]
        return PoolReading(entries, dict(zip(pools, answers[1::2], strict=True)))

    @or_unavailable
    async def discard(self, entry: PoolEntry) -> None:
        """For a match that waits no more. A replica of the first release leaves its entry behind."""
        await self._redis.zrem(keys.pool(entry.pool), entry.member)

    @or_unavailable
    async def write_together(self, changes: Sequence[tuple[HostedMatch, Change]], now: int) -> bool:
        """Change several matches whose logs are empty: all of them or, if one has changed, none."""
        commands: list[Command] = []
        topics: list[str] = []
        for before, change in changes:
            after = change.match.with_revision(next_revision(before))
            commands += match_commands(before, after, change.entries) + index_commands(before, after)
            for effect in change.effects:
                commands += effect_commands(effect, after, now)
            topics += [f"{after.id}@{after.revision}", *after.players.values()]
        return await self._writer.write(commands, topics)


def _read_entry(pool: str, member: str) -> PoolEntry:
    created_at, match_id, player = member.split("-")
    return PoolEntry(pool, member, int(created_at), match_id, player)
