"""How many automatic moves were played. Any process may play one, so they are counted in Redis."""

from typing import Any

from ardoise_core import games
from ardoise_service.model.effects import CountAutomaticMoves, Mover
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import Command
from ardoise_service.store.connection import connect, or_unavailable

MoveCounts = dict[tuple[str, Mover], int]
"""By game and mover."""


def count_moves_command(effect: CountAutomaticMoves, game: str) -> Command:
    return "HINCRBY", keys.AUTOMATIC_MOVES, _field(game, effect.mover), effect.count


@or_unavailable
async def read_move_counts(url: str) -> MoveCounts:
    """With the zeros, without which Prometheus would miss the first moves of each series."""
    async with connect(url) as redis:
        stored: Any = await redis.hgetall(keys.AUTOMATIC_MOVES)
    return {(game, mover): int(stored.get(_field(game, mover), 0)) for game in games.IDS for mover in Mover}


def _field(game: str, mover: Mover) -> str:
    return f"{game}:{mover}"
