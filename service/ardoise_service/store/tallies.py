"""How far each player's results have been added up. It is a cache, so no backup has it."""

import contextlib
import json

from redis.asyncio import Redis

from ardoise_core.engine.codec import Misfit, decode, dump_json, encode
from ardoise_service.model.durations import SECOND
from ardoise_service.model.player_stats import TALLY_LIFETIME, Tally
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter
from ardoise_service.store.connection import or_unavailable


class TallyStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def load(self, player: str) -> Tally:
        """An empty one if there is none, or if another release wrote it in a format of its own."""
        if text := await self._redis.get(keys.tally_of(player)):
            with contextlib.suppress(Misfit):
                tally: Tally = decode(Tally, json.loads(text))
                return tally
        return Tally()

    @or_unavailable
    async def save(self, player: str, tally: Tally) -> None:
        """Unless the player is deleted. A tally holds its own cursor, so either of two may win a race."""
        save = "SET", keys.tally_of(player), dump_json(encode(tally)), "EX", TALLY_LIFETIME // SECOND
        await self._writer.write([("IF", keys.player(player)), save])

    @or_unavailable
    async def remove_player(self, player: str) -> None:
        await self._redis.delete(keys.tally_of(player))
