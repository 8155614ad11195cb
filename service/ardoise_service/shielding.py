"""Work that goes on when whoever waits for it hangs up."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any, TypeVar

from ardoise_core import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")


async def shielded(work: Awaitable[T]) -> T:
    """As `asyncio.shield`, which would log as an error a refusal that nobody is left to hear."""
    task = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        task.add_done_callback(_log_unless_refused)
        raise


def _log_unless_refused(task: asyncio.Future[Any]) -> None:
    error = None if task.cancelled() else task.exception()
    if error and not isinstance(error, Refusal):
        logger.error("Some work failed after its caller had left", exc_info=error)
