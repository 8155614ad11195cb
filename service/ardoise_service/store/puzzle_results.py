"""The first results at each daily puzzle: a sorted set of players, whose score packs their result."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from redis.asyncio import Redis

from ardoise_core.puzzles.ids import DailyId, read_day
from ardoise_service.model.puzzle_results import PuzzleOutcome, PuzzleResult, results_expire_at, results_name
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import EVEN_IF_FULL, AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.tokens import expect_player

_OUTCOMES = PuzzleOutcome.SOLVED, PuzzleOutcome.FAILED, PuzzleOutcome.GIVEN_UP
"""Their order is a stored format: a result is ten times its score, plus the index of its outcome."""
_SCAN_COUNT = 500

# Gives each distinct result and its count, then the results of the banned. It never walks the players.
_SPREAD_SCRIPT = """
local counts, after = {}, '-inf'
while true do
    local packed = redis.call('ZRANGEBYSCORE', KEYS[1], after, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
    if not packed then break end
    counts[#counts + 1] = {packed, redis.call('ZCOUNT', KEYS[1], packed, packed)}
    after = '(' .. packed
end
return {counts, redis.call('ZINTER', 2, KEYS[1], KEYS[2], 'WEIGHTS', 1, 0, 'WITHSCORES')}
"""


def _pack(result: PuzzleResult) -> int:
    return 10 * result.score + _OUTCOMES.index(result.outcome)


def _unpack(packed: float | str) -> PuzzleResult:
    score, index = divmod(int(float(packed)), 10)
    return PuzzleResult(_OUTCOMES[index], score)


def _key_of(puzzle: DailyId) -> str:
    return keys.puzzle_results(results_name(puzzle))


def _add_commands(name: str, packed_by_player: Mapping[str, int]) -> list[Command]:
    key, day = keys.puzzle_results(name), read_day(name.rpartition(":")[2])
    adds: list[Command] = [("ZADD", key, "NX", packed, player) for player, packed in packed_by_player.items()]
    return [*adds, ("PEXPIREAT", key, results_expire_at(day))]


def restore_puzzle_results(item: Mapping[str, Any]) -> list[Command]:
    """Results that have grown too old since the backup expire as they are written."""
    results = {player: _pack(_unpack(packed)) for player, packed in item["results"].items()}
    return _add_commands(item["puzzle"], results)


class PuzzleResultStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)
        self._spread_script = redis.register_script(_SPREAD_SCRIPT)

    @or_unavailable
    async def add_if_first(self, puzzle: DailyId, player: str, result: PuzzleResult) -> None:
        """It does nothing if the player has a result already, or has been deleted."""
        commands = _add_commands(results_name(puzzle), {player: _pack(result)})
        await self._writer.write([expect_player(player), *commands])

    @or_unavailable
    async def results_among(self, puzzle: DailyId, players: Sequence[str]) -> dict[str, PuzzleResult]:
        """In the order given. A player with no result is left out."""
        found = zip(players, await self._redis.zmscore(_key_of(puzzle), list(players)), strict=True)
        return {player: _unpack(packed) for player, packed in found if packed is not None}

    @or_unavailable
    async def results_of(self, player: str, puzzles: Sequence[DailyId]) -> dict[DailyId, PuzzleResult]:
        async with self._redis.pipeline(transaction=False) as reads:
            for puzzle in puzzles:
                reads.zscore(_key_of(puzzle), player)
            found = zip(puzzles, await reads.execute(), strict=True)
        return {puzzle: _unpack(packed) for puzzle, packed in found if packed is not None}

    @or_unavailable
    async def spread(self, puzzle: DailyId) -> Counter[PuzzleResult]:
        """How many players have each result, the banned left out."""
        counts, banned = await self._spread_script([_key_of(puzzle), keys.BANNED_PLAYERS])
        everyone = Counter({_unpack(packed): int(count) for packed, count in counts})
        return everyone - Counter(map(_unpack, banned[1::2]))

    @or_unavailable
    async def remove_player(self, player: str, puzzles: Sequence[DailyId]) -> None:
        await self._writer.write([EVEN_IF_FULL, *(("ZREM", _key_of(puzzle), player) for puzzle in puzzles)])

    async def backup_items(self) -> AsyncIterator[dict[str, Any]]:
        """A long list takes several items."""
        prefix = keys.puzzle_results("")
        async for key in self._redis.scan_iter(f"{prefix}*", _SCAN_COUNT):
            cursor = None
            while cursor != 0:
                cursor, found = await self._redis.zscan(key, cursor or 0, count=_SCAN_COUNT)
                results = {player: int(packed) for player, packed in found}
                yield {"kind": "puzzleResults", "puzzle": key.removeprefix(prefix), "results": results}
