"""Who is in a group, and in what role: leaving, removing, handing over, and a ban or a deletion."""

from typing import Annotated

from ardoise_service.common.arguments import PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, find_member, require_membership
from ardoise_service.groups.clean_up import run_at_once, unseat_former_member, unseating_job
from ardoise_service.groups.edit import edit_as, edit_group
from ardoise_service.groups.snapshots import available_accounts
from ardoise_service.groups.views import GroupView, read_view
from ardoise_service.model.groups import (
    MAX_GROUPS_PER_PLAYER,
    Group,
    GroupChange,
    GroupRole,
    StoredGroup,
)
from ardoise_service.model.refusals import Conflict, Forbidden


async def leave_group(services: Services, caller: Caller, group_id: GroupId) -> Done:
    """Leave a group, and its standings. Matches in play go on. A host's place passes to another member."""
    player = caller.require_player()
    jobs = [unseating_job(group_id, player)]

    async def edit(stored: StoredGroup) -> GroupChange | None:
        if stored.group.member(player) is None:
            return None
        return GroupChange(await _without(services, stored.group, player), jobs=jobs)

    await require_membership(services, caller, group_id)
    await edit_group(services, group_id, edit)
    await run_at_once(services, unseat_former_member, jobs)
    return Done()


async def remove_group_member(
    services: Services, caller: Caller, group_id: GroupId, player_id: PlayerId
) -> GroupView:
    """Take a member out of the group and of its unfinished matches. No code admits them. For its host."""
    jobs = [unseating_job(group_id, player_id)]

    async def edit(stored: StoredGroup) -> GroupChange | None:
        if player_id in stored.group.removed:
            return None
        if find_member(stored.group, player_id).role is GroupRole.HOST:
            raise Conflict("HOST_MUST_HAND_OVER")
        return GroupChange(stored.group.with_removed(player_id), jobs=jobs)

    await edit_as(GroupRole.HOST, services, caller, group_id, edit)
    await run_at_once(services, unseat_former_member, jobs)
    return await read_view(services, caller, group_id)


async def readmit_group_member(
    services: Services, caller: Caller, group_id: GroupId, player_id: PlayerId
) -> GroupView:
    """Let a player who was removed join by the code again. For the group's host."""

    async def edit(stored: StoredGroup) -> GroupChange | None:
        return GroupChange(stored.group.without(player_id)) if player_id in stored.group.removed else None

    await edit_as(GroupRole.HOST, services, caller, group_id, edit)
    return await read_view(services, caller, group_id)


async def set_group_role(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    player_id: PlayerId,
    role: Annotated[GroupRole, "`host` hands the group over, and makes the caller an organiser."],
) -> GroupView:
    """Change what a member may do. For the group's host."""

    async def edit(stored: StoredGroup) -> GroupChange | None:
        group = stored.group
        member = find_member(group, player_id)
        # Before the caller's role is checked, so that a repeated handing over is not refused.
        if member.role is role is GroupRole.HOST:
            return None
        if group.host != caller.player:
            raise Forbidden("NOT_GROUP_HOST")
        if member.role is GroupRole.HOST:
            raise Conflict("HOST_MUST_HAND_OVER")
        if role is not GroupRole.HOST:
            return GroupChange(group.with_member(player_id, role=role))
        if player_id not in await available_accounts(services, group):
            raise Forbidden("PLAYER_UNAVAILABLE")
        return GroupChange(group.with_host(player_id, former_host=GroupRole.ORGANISER))

    await edit_as(GroupRole.MEMBER, services, caller, group_id, edit)
    return await read_view(services, caller, group_id)


async def erase_from_groups(services: Services, player: str) -> bool:
    """Take a deleted player out of some of the groups that name them. Returns whether none is left."""
    group_ids = [*await services.groups.ids_of(player), *await services.groups.ids_that_removed(player)]
    for group_id in group_ids[:MAX_GROUPS_PER_PLAYER]:
        await _erase_from(services, group_id, player)
    return len(group_ids) <= MAX_GROUPS_PER_PLAYER


async def suspend_in_groups(services: Services, player: str) -> None:
    """A banned member is hidden, and keeps their scores in case the ban is lifted. They host no more."""

    async def edit(stored: StoredGroup) -> GroupChange | None:
        group = stored.group
        if group.member(player) is None:
            return None
        if group.host == player and (heir := group.heir(await available_accounts(services, group))):
            group = group.with_host(heir, former_host=GroupRole.MEMBER)
        return GroupChange(group.with_member(player, vote=None))

    for group_id in await services.groups.ids_of(player):
        await edit_group(services, group_id, edit)


async def announce_to_groups(services: Services, player: str) -> None:
    """For a change to a player's account that their groups show, such as a new name."""
    await services.groups.announce(await services.groups.ids_of(player))


async def _erase_from(services: Services, group_id: str, player: str) -> None:
    async def edit(stored: StoredGroup) -> GroupChange | None:
        if stored.group.member(player) or player in stored.group.removed:
            return GroupChange(await _without(services, stored.group, player))
        return None

    await edit_group(services, group_id, edit)


async def _without(services: Services, group: Group, player: str) -> Group | None:
    """None if nobody is left who could host it."""
    if group.host == player:
        heir = group.heir(await available_accounts(services, group))
        if heir is None:
            return None
        group = group.with_host(heir, former_host=GroupRole.MEMBER)
    return group.without(player)
