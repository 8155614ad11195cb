"""Streams that need the same thing share one read, so that many cost the store no more than one."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from ardoise_service.shielding import shielded

T = TypeVar("T")


class SharedReads(Generic[T]):
    """One read of a key runs at a time.

    Whoever asks meanwhile may know of a later change, so they all wait for the next read, and share that.
    """

    def __init__(self) -> None:
        self._not_begun: dict[Hashable, asyncio.Task[T]] = {}
        self._turns = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def read(self, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        """The key must hold all that the read depends on."""

        async def read_in_turn() -> T:
            async with self._turns.setdefault(key, asyncio.Lock()):
                del self._not_begun[key]
                return await read()

        if key not in self._not_begun:
            self._not_begun[key] = asyncio.create_task(read_in_turn())
        return await shielded(self._not_begun[key])
