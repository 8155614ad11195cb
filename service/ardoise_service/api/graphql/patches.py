"""Sending only what has changed since a subscription's last result, to a socket that asks for that.

A patch is made from the results as they would have been sent, so it can show nothing that they would not.
"""

import contextlib
from collections.abc import AsyncGenerator
from typing import Any

from strawberry.types import ExecutionResult

_Object = dict[str, Any]


def patch_between(old: _Object, new: _Object) -> _Object | None:
    """The fields that differ. An object is patched in turn, and any other value is given whole.

    None if an object has other keys than before, since a patch cannot remove one.
    """
    if old.keys() != new.keys():
        return None
    patch = {key: value for key, value in new.items() if value != old[key]}
    for key, value in patch.items():
        if isinstance(value, dict) and isinstance(old[key], dict):
            patch[key] = patch_between(old[key], value)
            if patch[key] is None:
                return None
    return patch


async def as_patches(results: AsyncGenerator[Any, None]) -> AsyncGenerator[Any, None]:
    """A result with errors is sent whole, and so is the next."""
    last = None
    async with contextlib.aclosing(results):
        async for result in results:
            data = result.data if isinstance(result, ExecutionResult) and not result.errors else None
            patch = patch_between(last, data) if last and data else None
            last = data
            yield result if patch is None else ExecutionResult(None, None, extensions={"patch": patch})
