"""The host's figures. Players and matches are counted where they are stored, and only when someone asks.

So no write keeps a tally, and what any release or restore wrote is counted too.
"""

import contextlib
import json
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import asdict, dataclass

from redis import ResponseError
from redis.asyncio import Redis

from ardoise_service.model.durations import SECOND
from ardoise_service.model.refusals import Unavailable
from ardoise_service.store import keys
from ardoise_service.store.active_players import read_active_players
from ardoise_service.store.archive import MatchArchive
from ardoise_service.store.bot_listings import count_waiting_bots
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.stored_match import METADATA_FIELD

QUICK_COUNT = 100
"""A count of fewer milliseconds is made again each time."""
REST_PER_COUNT = 50
"""A longer one serves every process for this many times as long as it took."""
_SCAN_COUNT = 500

# A quote inside a JSON string is escaped, so no name can pass for a key.
_STATUS_SCRIPT = """
local found = {}
for _, key in ipairs(KEYS) do
    local card = redis.call('HGET', key, ARGV[1])
    if card then
        local status = string.find(card, '"endedAt": ?%d') and 'finished'
            or string.find(card, '"startedAt": ?%-?%d') and 'playing' or 'waiting'
        found[#found + 1] = {key, string.match(card, '"game": ?"([^"]+)"'), status}
    end
end
return found
"""


@dataclass(frozen=True, slots=True)
class Counts:
    """Matches are by game. It may be off by those that were archived while it was made."""

    counted_at: int
    milliseconds: int
    players: int
    waiting: dict[str, int]
    in_play: dict[str, int]
    finished: dict[str, int]
    """In Redis and in the archive."""
    archived: int


class FigureStore:
    def __init__(self, redis: Redis, archive: MatchArchive | None) -> None:
        self._redis = redis
        self._archive = archive
        self._status_script = redis.register_script(_STATUS_SCRIPT)

    @or_unavailable
    async def count(self, wall: int) -> Counts:
        """It reads every key, a few at a time, and keeps nothing of each."""
        began = time.monotonic()
        archived = await self._archive.count_by_game() if self._archive else {}
        by_status = {"waiting": Counter[str](), "playing": Counter[str](), "finished": Counter(archived)}
        async for match_keys in self._scan(keys.match("*")):
            found = await self._status_script(match_keys, [METADATA_FIELD])
            finished_ids = [_id_in(key) for key, _, status in found if status == "finished"]
            copied = await self._archive.ids_among(finished_ids) if self._archive and finished_ids else set()
            for key, game, status in found:
                by_status[status][game] += _id_in(key) not in copied
        players = sum([len(player_keys) async for player_keys in self._scan(keys.player("*"))])
        return Counts(
            counted_at=wall,
            milliseconds=round((time.monotonic() - began) * SECOND),
            players=players,
            waiting=dict(by_status["waiting"]),
            in_play=dict(by_status["playing"]),
            finished=dict(by_status["finished"]),
            archived=sum(archived.values()),
        )

    @or_unavailable
    async def recent_count(self, wall: int) -> Counts:
        """A new count or, if it is too soon for one or the database is away, the last."""
        text = await self._redis.get(keys.LAST_COUNT)
        last = Counts(**json.loads(text)) if text else None
        if last and not await self._may_count_again(last):
            return last
        try:
            counts = await self.count(wall)
        except Unavailable:
            if last is None:
                raise
            return last
        # A full Redis takes no writes, and its host needs the figures all the more.
        with contextlib.suppress(ResponseError):
            await self._redis.set(keys.LAST_COUNT, json.dumps(asdict(counts)))
            await self._may_count_again(counts)
        return counts

    @or_unavailable
    async def active_players(self, today: int, days: int) -> dict[int, int]:
        return await read_active_players(self._redis, today, days)

    @or_unavailable
    async def open_reports(self, wall: int) -> int:
        """They are scored by their expiry."""
        return int(await self._redis.zcount(keys.OPEN_REPORTS, f"({wall}", "+inf"))

    @or_unavailable
    async def waiting_bots(self) -> int:
        return await count_waiting_bots(self._redis)

    @or_unavailable
    async def banned_players(self) -> int:
        return int(await self._redis.scard(keys.BANNED_PLAYERS))

    async def _may_count_again(self, last: Counts) -> bool:
        """Whoever is told yes begins the next rest, so that only one process counts."""
        if last.milliseconds < QUICK_COUNT:
            return True
        rest = REST_PER_COUNT * last.milliseconds
        try:
            return bool(await self._redis.set(keys.lock("count"), 1, nx=True, px=rest))
        except ResponseError:
            return False

    async def _scan(self, pattern: str) -> AsyncIterator[list[str]]:
        cursor = None
        while cursor != 0:
            cursor, found = await self._redis.scan(cursor or 0, pattern, _SCAN_COUNT)
            if found:
                yield list(map(str, found))


def _id_in(key: str) -> str:
    return key.rpartition(":")[2]
