"""Dropping the clients that have stopped reading, whose unsent data would stay in memory for ever."""

import asyncio
from collections.abc import Callable, Iterable
from typing import NamedTuple

MAX_STALL_SECONDS = 40
MAX_STALLED_CHECKS = 10
"""Each holds the moves up, but with fewer a slow download could look stalled by chance."""


class _Backlog(NamedTuple):
    unsent_bytes: int
    stalled_checks: int
    """How many checks in a row have found no fewer unsent bytes than the one before."""


async def keep_dropping_slow_readers(transports: Callable[[], Iterable[asyncio.Transport]]) -> None:
    backlogs: dict[asyncio.Transport, _Backlog] = {}
    while True:
        await asyncio.sleep(MAX_STALL_SECONDS / MAX_STALLED_CHECKS)
        previous_backlogs, backlogs = backlogs, {}
        for transport in transports():
            unsent_bytes = transport.get_write_buffer_size()
            if not unsent_bytes:
                continue
            previous = previous_backlogs.get(transport, _Backlog(0, 0))
            has_progressed = unsent_bytes < previous.unsent_bytes
            stalled_checks = 0 if has_progressed else previous.stalled_checks + 1
            backlogs[transport] = _Backlog(unsent_bytes, stalled_checks)
            if stalled_checks >= MAX_STALLED_CHECKS:
                # `close` would wait for the client to read the rest.
                transport.abort()
