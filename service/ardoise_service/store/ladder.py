"""Each bot account's records on the ladder: one hash, with a field for each game."""

import json
from collections.abc import Sequence

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_service.model.effects import ClaimLadderMatch, UpdateLadderRecord
from ardoise_service.model.ladder import LadderRecord
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import EVEN_IF_FULL, AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable

_LATEST_MATCH_FIELD = "latestMatch"


def _read_record(text: str | bytes | None) -> LadderRecord:
    return decode(LadderRecord, json.loads(text)) if text else LadderRecord()


def _write_record(record: LadderRecord) -> str:
    return dump_json(encode(record)) if record.matches else ""


def ladder_record_commands(update: UpdateLadderRecord) -> list[Command]:
    key = keys.ladder_of(update.player)
    return [
        ("EXPECT", key, update.game, _write_record(update.before)),
        ("HSET", key, update.game, _write_record(update.after)),
    ]


def ladder_match_commands(claim: ClaimLadderMatch, match_id: str) -> list[Command]:
    key = keys.ladder_of(claim.player)
    return [
        ("EXPECT", key, _LATEST_MATCH_FIELD, claim.previous_id or ""),
        ("HSET", key, _LATEST_MATCH_FIELD, match_id),
    ]


class LadderStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def records_in(self, game: str, players: Sequence[str]) -> list[LadderRecord]:
        async with self._redis.pipeline(transaction=False) as reads:
            for player in players:
                reads.hget(keys.ladder_of(player), game)
            return list(map(_read_record, await reads.execute()))

    @or_unavailable
    async def records_of(self, player: str) -> dict[str, LadderRecord]:
        """By game."""
        stored = await self._redis.hgetall(keys.ladder_of(player))
        stored.pop(_LATEST_MATCH_FIELD, None)
        return {str(game): _read_record(text) for game, text in sorted(stored.items())}

    @or_unavailable
    async def latest_match_id(self, player: str) -> str | None:
        """Of the ladder matches that this bot has asked for."""
        match_id = await self._redis.hget(keys.ladder_of(player), _LATEST_MATCH_FIELD)
        return None if match_id is None else str(match_id)

    @or_unavailable
    async def remove_player(self, player: str) -> None:
        await self._writer.write([EVEN_IF_FULL, ("DEL", keys.ladder_of(player))])
