"""Creating a group, naming it, and deleting it, by hand or when it has long gone unused."""

from dataclasses import replace
from typing import Annotated

from limits import RateLimitItemPerHour

from ardoise_service.common.arguments import IdempotencyKey, Name
from ardoise_service.common.callers import Caller
from ardoise_service.common.codes import reserve_code
from ardoise_service.common.done import Done
from ardoise_service.common.idempotency import create_once, keyed_request
from ardoise_service.common.players import account_of
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId
from ardoise_service.groups.edit import edit_as, edit_group
from ardoise_service.groups.join import require_room_for_a_group
from ardoise_service.groups.views import GroupView, read_view
from ardoise_service.groups.watch import get_group
from ardoise_service.model.effects import ClaimIdempotencyKey
from ardoise_service.model.groups import CODE_LIFETIME, Group, GroupChange, GroupRole, Member, StoredGroup
from ardoise_service.model.ids import new_id
from ardoise_service.model.jobs import Job
from ardoise_service.model.name_filter import MAX_NAME_LENGTH, read_name
from ardoise_service.model.name_lock import require_name_unlocked
from ardoise_service.model.refusals import ServiceRefusal

NEW_GROUPS_PER_PLAYER = RateLimitItemPerHour(60)


async def create_group(
    services: Services,
    caller: Caller,
    name: Name,
    is_playing: Annotated[bool, "False for a host who organises, and is left out of rounds."] = True,
    idempotency_key: IdempotencyKey = None,
) -> GroupView:
    """Create a group, with the caller as its host. Its code admits for 12 hours."""
    account = await account_of(services, caller)
    name = read_group_name(name)
    request = keyed_request(caller, idempotency_key, "createGroup", name, is_playing)

    async def create() -> GroupView | None:
        await require_room_for_a_group(services, account.id)
        await services.rate_limiter.count("TOO_MANY_REQUESTS", NEW_GROUPS_PER_PLAYER, f"groups:{account.id}")
        wall, group_id = services.clock.wall(), new_id()
        group = Group(
            id=group_id,
            name=name,
            created_at=wall,
            code=await reserve_code(services.groups, group_id),
            code_expires_at=wall + CODE_LIFETIME,
            evening_started_at=wall,
            members=(Member(account.id, wall, GroupRole.HOST, is_playing),),
        )
        change = GroupChange(group, claim=ClaimIdempotencyKey(request, group_id) if request else None)
        if await services.groups.write(None, change, services.now(), wall):
            return await get_group(services, caller, group_id)
        # If another request took the last room, this says so.
        await require_room_for_a_group(services, account.id)
        return None

    return await create_once(
        services, request, create, lambda group_id: get_group(services, caller, group_id)
    )


async def rename_group(services: Services, caller: Caller, group_id: GroupId, name: Name) -> GroupView:
    """Give a group another name. For its host."""

    async def edit(stored: StoredGroup) -> GroupChange:
        require_name_unlocked(stored.group.name_locked_until, services.clock.wall())
        return GroupChange(replace(stored.group, name=read_group_name(name)))

    await edit_as(GroupRole.HOST, services, caller, group_id, edit)
    return await read_view(services, caller, group_id)


async def delete_group(services: Services, caller: Caller, id_: GroupId) -> Done:
    """Delete a group and its standings. Its matches stay with their players. For its host."""

    async def edit(_: StoredGroup) -> GroupChange:
        return GroupChange(None)

    await edit_as(GroupRole.HOST, services, caller, id_, edit)
    return Done()


async def expire_group(services: Services, job: Job) -> None:
    async def edit(stored: StoredGroup) -> GroupChange | None:
        return GroupChange(None) if stored.expires_at <= services.now() else None

    await edit_group(services, job.subject, edit)
    if stored := await services.groups.load(job.subject):
        await services.jobs.postpone(job, stored.expires_at)
    else:
        await services.jobs.cancel(job)


def read_group_name(typed: str) -> str:
    try:
        return read_name(typed)
    except ServiceRefusal as refusal:
        if refusal.code == "BAD_NAME":
            raise ServiceRefusal("BAD_GROUP_NAME", most=MAX_NAME_LENGTH) from None
        raise
