"""Sharing an API process between callers: each one's heavy work has its own queue, and its own allowance."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from ardoise_service.common.callers import Caller
from ardoise_service.common.rate_limits import count_cpu_time, require_cpu_time_left
from ardoise_service.common.services import Services
from ardoise_service.lib.lru import LruDict
from ardoise_service.long_work import CpuMeter, run_in_thread
from ardoise_service.model.refusals import TooMany, Unavailable
from ardoise_service.shielding import shielded

T = TypeVar("T")

_queues = WeakValueDictionary[str, asyncio.Lock]()
"""By player or address. A lock wakes those who wait for it in order."""
_has_unsent_result = LruDict[str, bool](1024)
"""By player or address: some work has used up their allowance, and its result is still to be serialized."""


async def run_fairly(services: Services, caller: Caller, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Do some work after the caller's earlier work, and charge its CPU time to them.

    It is refused if their allowance is used up. It must not wait for a worker or for another player.
    """
    if outer_meter := CpuMeter.current():
        # This is one part of a longer work, which stops here if the parts so far have cost too much.
        await _charge(services, caller, outer_meter)
        require_cpu_time_left(services, caller)
        return await work()
    result = await _run_in_turn(services, caller, work, can_be_refused=True)
    if not _has_cpu_time_left(services, caller):
        _has_unsent_result.put(caller.player or caller.address, True)
    return result


async def _run_in_turn(
    services: Services, caller: Caller, work: Callable[[], Coroutine[Any, Any, T]], *, can_be_refused: bool
) -> T:
    queue = _queues.setdefault(caller.player or caller.address, asyncio.Lock())

    async def work_and_charge() -> T:
        meter = CpuMeter()
        try:
            if can_be_refused:
                require_cpu_time_left(services, caller)
            return await meter.measure(work())
        finally:
            try:
                await _charge(services, caller, meter)
            finally:
                queue.release()

    await queue.acquire()
    # A thread cannot be stopped. So a caller who hangs up keeps their place until it ends, and pays for it.
    return await shielded(work_and_charge())


async def compute_fairly(services: Services, caller: Caller, compute: Callable[[], T]) -> T:
    """`run_fairly`, for a plain function, which runs in a thread.

    It is not refused right after the work that used the allowance up. Otherwise, a match whose replay costs
    more than a whole allowance could never be read.
    """
    if CpuMeter.current():
        return await run_fairly(services, caller, lambda: run_in_thread(compute))
    can_be_refused = not _has_unsent_result.pop(caller.player or caller.address, False)
    return await _run_in_turn(services, caller, lambda: run_in_thread(compute), can_be_refused=can_be_refused)


async def compute_when_allowed(services: Services, caller: Caller, compute: Callable[[], T]) -> T:
    """For a stream, which slows down instead of ending when its caller's allowance is used up."""
    while True:
        try:
            return await compute_fairly(services, caller, compute)
        except TooMany as refusal:
            await asyncio.sleep(int(str(refusal.facts["seconds"])))


def _has_cpu_time_left(services: Services, caller: Caller) -> bool:
    try:
        require_cpu_time_left(services, caller)
    except TooMany:
        return False
    return True


async def _charge(services: Services, caller: Caller, meter: CpuMeter) -> None:
    with contextlib.suppress(Unavailable):
        await count_cpu_time(services, caller, meter.take())
