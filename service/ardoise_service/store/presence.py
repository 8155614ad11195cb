"""The signs of life of players at live matches, and of bot accounts.

Nothing is written when someone leaves: their last sign of life only grows old. So a process that is killed
leaves nobody connected, and one device that closes does not hide another.
"""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import astuple
from typing import NamedTuple

from redis.asyncio import Redis

from ardoise_service.lib.lru import LruDict
from ardoise_service.model.durations import SECOND
from ardoise_service.model.ids import ID_LENGTH, digest_of
from ardoise_service.model.presence import CONNECTED_FOR, ONLINE_FOR, RENEWAL_INTERVAL, LatestVisits, Visit
from ardoise_service.model.refusals import Unavailable
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import Command
from ardoise_service.store.clock import Clock
from ardoise_service.store.connection import or_unavailable

LIFETIME_SECONDS = 2 * ONLINE_FOR // SECOND
_RENEWAL_SECONDS = 2
_PLACES_PER_WRITE = 25
_PLACES_PER_LATE_WRITE = 200
_PLACES_REMEMBERED = 20_000

# ARGV holds the channel, the time and the downtime, then a field and a topic for each key.
# A topic is announced only when a visit begins.
_WRITE_SCRIPT = f"""
local now, downtime, arrivals = tonumber(ARGV[2]), ARGV[3], {{}}
for number, key in ipairs(KEYS) do
    local field, topic = ARGV[2 * number + 2], ARGV[2 * number + 3]
    local since, last_seen, old_downtime = (redis.call('HGET', key, field) or ''):match('(%S+) (%S+) (%S+)')
    if old_downtime ~= downtime or now - tonumber(last_seen) >= {CONNECTED_FOR} then
        since, last_seen = now, now
        if topic ~= '' then arrivals[#arrivals + 1] = topic end
    end
    last_seen = math.max(tonumber(last_seen), now)
    redis.call('HSET', key, field, string.format('%d %d %s', tonumber(since), last_seen, downtime))
    redis.call('EXPIRE', key, {LIFETIME_SECONDS})
end
if #arrivals > 0 then redis.pcall('PUBLISH', ARGV[1], table.concat(arrivals, ' ')) end
"""


class Place(NamedTuple):
    """Where someone's signs of life are kept."""

    key: str
    field: str
    topic: str = ""


def presence_topic(match_id: str) -> str:
    """Announced when a player comes to a match. It is not the match's own topic, so no other stream wakes."""
    return f"presence:{match_id}"


def match_place(match_id: str, player: str) -> Place:
    """By player, since an early start may renumber the seats."""
    return Place(keys.present_at(match_id), digest_of(player)[:ID_LENGTH], presence_topic(match_id))


def account_place(player: str) -> Place:
    return Place(keys.online(digest_of(player)), "visit")


def expect_visits(match_id: str, player: str, visits: LatestVisits) -> list[Command]:
    """They fail a write if the player has shown a sign of life since these visits were read."""
    expected = {match_place(match_id, player): visits.to_match, account_place(player): visits.to_account}
    return [
        ("EXPECT", place.key, place.field, " ".join(map(str, astuple(visit))) if visit else "")
        for place, visit in expected.items()
    ]


class PresenceStore:
    def __init__(self, redis: Redis, clock: Clock) -> None:
        self._redis = redis
        self._clock = clock
        self._script = redis.register_script(_WRITE_SCRIPT)
        self._held: Counter[Place] = Counter()
        self._written_at = LruDict[Place, int](_PLACES_REMEMBERED)
        """On the wall clock, so that the first sign of life after an outage is never skipped."""

    async def note(self, place: Place) -> None:
        """One sign of life. Skipped if this process has just written one, or if Redis takes no writes."""
        written_at = self._written_at.get(place)
        if written_at is None or abs(self._clock.wall() - written_at) >= RENEWAL_INTERVAL:
            with contextlib.suppress(Unavailable):
                await self._write([place])

    def known_to_last(self, places: Iterable[Place]) -> int:
        """The milliseconds for which all of these stay connected, by this process's own writes alone."""
        wall = self._clock.wall()
        return min(CONNECTED_FOR - abs(wall - self._written_at.get(place, 0)) for place in places)

    @contextlib.asynccontextmanager
    async def staying(self, place: Place) -> AsyncIterator[None]:
        """A sign of life now, and at each `renew` until the block ends."""
        await self.note(place)
        self._held[place] += 1
        try:
            yield
        finally:
            self._held[place] -= 1
            if not self._held[place]:
                del self._held[place]

    async def renew(self, seconds: float = 0) -> None:
        """A sign of life for everyone who is staying through this process.

        Moves wait behind each write, so the writes are small and spread over these seconds.
        When they fall behind, they are large.
        """
        places = list(self._held)
        started_at = time.monotonic()
        done = 0
        while done < len(places):
            wait = started_at + seconds * done / len(places) - time.monotonic()
            count = _PLACES_PER_LATE_WRITE if done and wait < 0 else _PLACES_PER_WRITE
            await asyncio.sleep(wait)
            await self._write([place for place in places[done : done + count] if place in self._held])
            done += count

    async def keep_renewing(self) -> None:
        """Every API process runs it."""
        while True:
            due_at = time.monotonic() + RENEWAL_INTERVAL / SECOND
            with contextlib.suppress(Unavailable):
                await self.renew(_RENEWAL_SECONDS)
            await asyncio.sleep(due_at - time.monotonic())

    @or_unavailable
    async def visits(self, places: Iterable[Place]) -> list[Visit | None]:
        """The latest at each place. None if there has been none lately."""
        async with self._redis.pipeline(transaction=False) as reads:
            for place in places:
                reads.hget(place.key, place.field)
            return [Visit(*map(int, text.split())) if text else None for text in await reads.execute()]

    async def latest_visits(self, match_id: str, players: Sequence[str]) -> list[LatestVisits]:
        visits = await self.visits(
            [*(match_place(match_id, player) for player in players), *map(account_place, players)]
        )
        return list(map(LatestVisits, visits[: len(players)], visits[len(players) :]))

    async def online_among(self, bot_accounts: Sequence[str]) -> set[str]:
        """Those that have followed or read their inbox, their turns or their matches within `ONLINE_FOR`."""
        visits = await self.visits(map(account_place, bot_accounts))
        oldest = self._clock.now() - ONLINE_FOR
        return {
            player
            for player, visit in zip(bot_accounts, visits, strict=True)
            if visit and visit.last_seen > oldest
        }

    @or_unavailable
    async def _write(self, places: Sequence[Place]) -> None:
        now, wall = self._clock.now(), self._clock.wall()
        details = [detail for place in places for detail in (place.field, place.topic)]
        await self._script(
            [place.key for place in places], [keys.CHANGES, now, self._clock.downtime, *details]
        )
        for place in places:
            self._written_at.put(place, wall)
