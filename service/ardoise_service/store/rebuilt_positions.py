"""Positions replayed from their logs, because another release wrote the stored ones."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from ardoise_core.engine.log import Entry
from ardoise_core.engine.position import Position
from ardoise_core.engine.referee import Referee
from ardoise_core.engine.replay import last_position
from ardoise_service.lib.lru import LruDict
from ardoise_service.long_work import run_in_thread
from ardoise_service.shielding import shielded

CACHED_POSITIONS = 512


class RebuiltPositions:
    """All who load one revision of a match share one replay."""

    def __init__(self) -> None:
        self._replays = LruDict[tuple[str, int], asyncio.Task[Position]](CACHED_POSITIONS)

    async def position(
        self,
        match_id: str,
        revision: int,
        referee: Referee,
        load_log: Callable[[], Awaitable[Sequence[Entry]]],
    ) -> Position:
        key = match_id, revision

        async def rebuild() -> Position:
            try:
                return await run_in_thread(last_position, referee, await load_log())
            except BaseException:
                self._replays.pop(key, None)
                raise

        replay = self._replays.get(key) or asyncio.create_task(rebuild())
        self._replays.put(key, replay)
        return await shielded(replay)
