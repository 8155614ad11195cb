"""Spreading a burst of work over many turns of the event loop, so that moves are served in between."""

import asyncio
from weakref import WeakValueDictionary

_queues = WeakValueDictionary[str, asyncio.Lock]()


async def wait_for_loop_turn(queue: str) -> None:
    """Of all who wait in the same queue, one goes on at each turn of the loop, in order."""
    async with _queues.setdefault(queue, asyncio.Lock()):
        await asyncio.sleep(0)
