"""A group's code: what it shows, joining with it, and renewing it."""

from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_service.common.arguments import Code, IdempotencyKey
from ardoise_service.common.callers import Caller
from ardoise_service.common.codes import reserve_code
from ardoise_service.common.guesses import guess_invitation
from ardoise_service.common.idempotency import already_created, keyed_request
from ardoise_service.common.players import account_of
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId
from ardoise_service.groups.edit import count_change, edit_as, edit_group
from ardoise_service.groups.views import GroupView, read_view
from ardoise_service.groups.watch import get_group
from ardoise_service.model.effects import ClaimIdempotencyKey
from ardoise_service.model.groups import (
    CODE_LIFETIME,
    MAX_GROUPS_PER_PLAYER,
    MAX_MEMBERS,
    Group,
    GroupChange,
    GroupRole,
    Member,
    StoredGroup,
)
from ardoise_service.model.ids import read_code
from ardoise_service.model.refusals import Conflict, Forbidden, NotFound


@dataclass(frozen=True, slots=True)
class GroupInvitation:
    """What a code shows of a group before joining. No name is shown: names are for members."""

    member_count: Annotated[int, "How many members it has."]
    group_id: Annotated[str | None, "Null unless the caller is a member already."]


async def get_group_invitation(services: Services, caller: Caller, code: Code) -> GroupInvitation:
    """Whether a group's code would admit the caller."""
    group = await _load_by_code(services, caller, code)
    if caller.player and group.member(caller.player):
        return GroupInvitation(len(group.members), group.id)
    await _require_admission(services, group, code, caller.player)
    return GroupInvitation(len(group.members), None)


async def join_group(services: Services, caller: Caller, code: Code) -> GroupView:
    """Join a group. A member gets it back, even with a code that has expired."""

    async def edit(stored: StoredGroup) -> GroupChange | None:
        group, player = stored.group, (await account_of(services, caller)).id
        if group.member(player):
            return None
        await _require_admission(services, group, code, player)
        await require_room_for_a_group(services, player)
        return GroupChange(replace(group, members=(*group.members, Member(player, services.clock.wall()))))

    group = await _load_by_code(services, caller, code)
    await count_change(services, caller, GroupRole.MEMBER)
    await edit_group(services, group.id, edit)
    return await get_group(services, caller, group.id)


async def renew_group_code(
    services: Services, caller: Caller, group_id: GroupId, idempotency_key: IdempotencyKey = None
) -> GroupView:
    """Make a new code, which admits for 12 hours. The old one stops at once. For an organiser."""
    request = keyed_request(caller, idempotency_key, "renewGroupCode", group_id)

    async def edit(stored: StoredGroup) -> GroupChange | None:
        if await already_created(services, request):
            return None
        code = await reserve_code(services.groups, group_id)
        group = replace(stored.group, code=code, code_expires_at=services.clock.wall() + CODE_LIFETIME)
        return GroupChange(group, claim=ClaimIdempotencyKey(request, group_id) if request else None)

    await edit_as(GroupRole.ORGANISER, services, caller, group_id, edit)
    return await read_view(services, caller, group_id)


async def require_room_for_a_group(services: Services, player: str) -> None:
    if len(await services.groups.ids_of(player)) >= MAX_GROUPS_PER_PLAYER:
        raise Conflict("TOO_MANY_GROUPS", most=MAX_GROUPS_PER_PLAYER)


async def _load_by_code(services: Services, caller: Caller, typed_code: str) -> Group:
    """Wrong codes count with those of matches, so that groups give a guesser no more tries."""

    async def look_up() -> StoredGroup | None:
        code = read_code(typed_code)
        group_id = await services.groups.id_for_code(code) if code else None
        return await services.groups.load(group_id) if group_id else None

    stored = await guess_invitation(services, caller, look_up)
    if stored is None:
        raise NotFound("CODE_NOT_FOUND")
    return stored.group


async def _require_admission(services: Services, group: Group, typed_code: str, player: str | None) -> None:
    if read_code(typed_code) != group.code or services.clock.wall() >= group.code_expires_at:
        raise NotFound("GROUP_CODE_EXPIRED")
    if player in group.removed:
        raise Forbidden("REMOVED_FROM_GROUP")
    host = await services.players.account(group.host)
    is_blocked = player is not None and await services.blocks.blocked_either_way(player, [group.host])
    if host is None or host.is_banned or is_blocked:
        raise Forbidden("PLAYER_UNAVAILABLE")
    if len(group.members) >= MAX_MEMBERS:
        raise Conflict("GROUP_FULL", most=MAX_MEMBERS)
