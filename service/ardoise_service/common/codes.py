"""Finding a free code, for a match or for a group."""

from typing import Protocol

from ardoise_service.model.ids import new_code


class CodeStore(Protocol):
    async def reserve_code(self, code: str, owner_id: str, /) -> bool: ...


async def reserve_code(store: CodeStore, owner_id: str) -> str:
    """It is held for a moment, until it is written with the match or the group of this id."""
    code = new_code()
    while not await store.reserve_code(code, owner_id):
        code = new_code()
    return code
