"""Limits on how much one player, or one address, may ask. They are shared by every replica."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator

from limits import RateLimitItemPerHour, RateLimitItemPerMinute

from ardoise_service.common.background import start_task
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.model.durations import SECOND
from ardoise_service.model.ids import new_id
from ardoise_service.model.inbox import InboxSection
from ardoise_service.model.refusals import Conflict, TooMany, Unavailable
from ardoise_service.shielding import shielded
from ardoise_service.store.rate_limiter import CONNECTION_LEASE_SECONDS

# A request with a token counts for its player alone, so the phones of a café do not add up.
OPERATIONS_PER_PLAYER = RateLimitItemPerMinute(1200)
OPERATIONS_PER_ADDRESS = RateLimitItemPerMinute(6000)
CPU_MILLISECONDS_PER_PLAYER = RateLimitItemPerMinute(10_000)
CPU_MILLISECONDS_PER_ADDRESS = RateLimitItemPerMinute(15_000)
NEW_PLAYERS_PER_ADDRESS = RateLimitItemPerHour(1000)
NEW_MATCHES_PER_PLAYER = RateLimitItemPerHour(600)
LADDER_MATCHES_PER_PLAYER = RateLimitItemPerHour(60)
IMPORTS_PER_PLAYER = RateLimitItemPerHour(60)
ANALYSES_PER_CALLER = RateLimitItemPerMinute(60)
MAX_CONNECTIONS_PER_PLAYER = 50
MAX_CONNECTIONS_PER_ADDRESS = 500
MAX_OPEN_MATCHES = 200


async def count_operation(services: Services, caller: Caller) -> None:
    limit = OPERATIONS_PER_PLAYER if caller.player else OPERATIONS_PER_ADDRESS
    await services.rate_limiter.count_in_blocks("TOO_MANY_REQUESTS", limit, caller.player or caller.address)


def require_cpu_time_left(services: Services, caller: Caller) -> None:
    services.rate_limiter.require_unspent("TOO_MANY_REQUESTS", caller.player or caller.address)


async def count_cpu_time(services: Services, caller: Caller, seconds: float) -> None:
    """It has an allowance apart from the operations', so a player who has used it up can still move."""
    limit = CPU_MILLISECONDS_PER_PLAYER if caller.player else CPU_MILLISECONDS_PER_ADDRESS
    who = caller.player or caller.address
    await services.rate_limiter.spend("TOO_MANY_REQUESTS", limit, who, seconds * SECOND)


async def count_new_player(services: Services, caller: Caller) -> None:
    await services.rate_limiter.count("TOO_MANY_PLAYERS", NEW_PLAYERS_PER_ADDRESS, caller.address)


async def count_new_match(services: Services, player: str) -> None:
    """For a player who creates or joins a match."""
    await require_room_for_match(services, player)
    await services.rate_limiter.count("TOO_MANY_NEW_MATCHES", NEW_MATCHES_PER_PLAYER, player)


async def require_room_for_match(services: Services, player: str) -> None:
    if not services.settings.has_rate_limits:
        return
    sizes = await services.match_lists.inbox_sizes(player)
    # These are out of the player's inbox, but their bots still work.
    left_to_bots = await services.match_lists.count_left_to_bots(player)
    if sizes[InboxSection.TURNS] + sizes[InboxSection.WAITING] + left_to_bots >= MAX_OPEN_MATCHES:
        raise Conflict("TOO_MANY_OPEN_MATCHES", most=MAX_OPEN_MATCHES)


async def count_ladder_request(services: Services, player: str) -> None:
    await services.rate_limiter.count("TOO_MANY_NEW_MATCHES", LADDER_MATCHES_PER_PLAYER, player)


async def count_import(services: Services, caller: Caller) -> None:
    await services.rate_limiter.count("TOO_MANY_IMPORTS", IMPORTS_PER_PLAYER, caller.require_player())


async def count_analysis(services: Services, caller: Caller) -> None:
    """For a hint or a review that a worker has to compute."""
    await services.rate_limiter.count("TOO_MANY_HINTS", ANALYSES_PER_CALLER, caller.player or caller.address)


@contextlib.asynccontextmanager
async def connection_slot(services: Services, caller: Caller) -> AsyncIterator[None]:
    """Hold it while a socket or an event stream is open. It is leased, so a replica that dies frees it."""
    if not services.settings.has_rate_limits:
        yield
        return
    who = caller.player or caller.address
    max_connections = MAX_CONNECTIONS_PER_PLAYER if caller.player else MAX_CONNECTIONS_PER_ADDRESS
    connection_id = new_id()

    async def keep_renewing() -> None:
        while True:
            # Sockets that opened together, as after a restart, would otherwise renew together for ever.
            await asyncio.sleep(CONNECTION_LEASE_SECONDS * random.uniform(0.3, 0.9))
            with contextlib.suppress(Unavailable):
                await services.rate_limiter.lease_connection(who, connection_id)

    renewing = start_task("connection lease", keep_renewing())
    try:
        if await services.rate_limiter.lease_connection(who, connection_id) > max_connections:
            raise TooMany("TOO_MANY_CONNECTIONS", most=max_connections, seconds=10)
        yield
    finally:
        renewing.cancel()
        with contextlib.suppress(Unavailable):
            await shielded(services.rate_limiter.release_connection(who, connection_id))
