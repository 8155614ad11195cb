"""Counting a bot account as online while it looks for its turns. Of a person, nothing is noted here."""

import contextlib
from collections.abc import AsyncIterator

from ardoise_service.common.services import Services
from ardoise_service.lib.lru import LruDict
from ardoise_service.store.presence import account_place

_is_program = LruDict[str, bool](20_000)
"""By player. An account never changes its kind."""


async def note_bot_online(services: Services, player: str) -> None:
    if await _is_bot_account(services, player):
        await services.presence.note(account_place(player))


@contextlib.asynccontextmanager
async def bot_stays_online(services: Services, player: str) -> AsyncIterator[None]:
    if await _is_bot_account(services, player):
        async with services.presence.staying(account_place(player)):
            yield
    else:
        yield


async def _is_bot_account(services: Services, player: str) -> bool:
    if player not in _is_program:
        account = await services.players.account(player)
        _is_program.put(player, account is not None and account.is_program)
    return _is_program[player]
