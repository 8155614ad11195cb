"""Renaming a group whose name has been reported."""

from dataclasses import replace

from ardoise_service.common.admins import log_action
from ardoise_service.common.arguments import Name
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, load_group
from ardoise_service.groups.create import read_group_name
from ardoise_service.groups.edit import edit_group
from ardoise_service.model.groups import GroupChange, StoredGroup
from ardoise_service.model.name_lock import NAME_LOCK


async def impose_group_name(services: Services, caller: Caller, group_id: GroupId, name: Name) -> Done:
    """Give a group a name. Its host cannot change it for 30 days."""
    caller.require_admin()
    host = (await load_group(services, group_id)).group.host
    name, locked_until = read_group_name(name), services.clock.wall() + NAME_LOCK

    async def edit(stored: StoredGroup) -> GroupChange:
        return GroupChange(replace(stored.group, name=name, name_locked_until=locked_until))

    await edit_group(services, group_id, edit)
    await log_action(services, caller, "rename-group", player=host, detail=name)
    return Done()
