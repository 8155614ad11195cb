"""Who may see or change a tournament. To anyone outside its group, it looks like one that does not exist."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated
from weakref import WeakValueDictionary

from ardoise_service.common.callers import Caller
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.groups.access import require_role
from ardoise_service.groups.edit import count_change
from ardoise_service.model.groups import Group, GroupRole
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.ids import is_id
from ardoise_service.model.refusals import NotFound
from ardoise_service.model.tournaments.state import Tournament

TournamentId = Annotated[str, "The tournament's id."]
Edit = Callable[[Tournament], Awaitable[Tournament]]

_queues = WeakValueDictionary[str, asyncio.Lock]()
"""By tournament. A class that enters at once takes turns here, and races only with other replicas."""


async def require_visible(services: Services, caller: Caller, tournament_id: str) -> str:
    """Returns the id of its group."""
    for found in await services.tournaments.outlines([tournament_id] if is_id(tournament_id) else []):
        if await services.groups.has_member(found.group, caller.require_player()):
            return found.group
    raise NotFound("TOURNAMENT_NOT_FOUND")


async def allow_change(services: Services, caller: Caller, tournament_id: str, role: GroupRole) -> Group:
    """For a caller who must have this role in the tournament's group, or a higher one."""
    stored = await services.groups.load(await require_visible(services, caller, tournament_id))
    if stored is None:
        raise NotFound("TOURNAMENT_NOT_FOUND")
    require_role(stored.group, caller, role)
    await count_change(services, caller, role)
    return stored.group


async def edit_tournament(services: Services, tournament_id: str, edit: Edit) -> None:
    """`edit` may run several times. Whatever it leaves to do is written with it, as a job."""
    async with _queues.setdefault(tournament_id, asyncio.Lock()):
        for _ in attempts_or_busy():
            stored = await services.tournaments.load(tournament_id)
            if stored is None or (after := await edit(stored.tournament)) == stored.tournament:
                return
            now = services.now()
            job_due = None if after.status is Status.WAITING else now
            if await services.tournaments.save(stored, after, now, job_due):
                return
