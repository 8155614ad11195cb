"""Reading a group, now or as a stream. Either one counts the reader as present."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator
from typing import Annotated

from ardoise_service.common.background import start_task
from ardoise_service.common.callers import Caller
from ardoise_service.common.loop_turns import wait_for_loop_turn
from ardoise_service.common.services import Services
from ardoise_service.common.streams import follow_topic
from ardoise_service.groups.access import GroupId, load_group, require_membership
from ardoise_service.groups.shared_reads import SharedReads
from ardoise_service.groups.snapshots import Snapshot, take_snapshot
from ardoise_service.groups.views import GroupView, read_view, view_of_group
from ardoise_service.model.durations import MINUTE
from ardoise_service.model.refusals import NotFound, Unavailable

PRESENCE = MINUTE
"""How long a member counts as present after they were last heard of."""
RENEWAL_SECONDS = 20
PAUSE_SECONDS_PER_ITEM = 0.01
"""Between two sendings of a stream, for each member and match in it. So a large group is sent less often."""

IsScreen = Annotated[bool, "For a shared screen: do not count the caller as present."]


_snapshots = SharedReads[Snapshot]()
_views = SharedReads[GroupView]()
_renewals = SharedReads[None]()


async def get_group(
    services: Services, caller: Caller, id_: GroupId, is_screen: IsScreen = False
) -> GroupView:
    """A group of which the caller is a member. It counts them as present for a minute."""
    await require_membership(services, caller, id_)
    await _note_presence(services, caller, id_, is_screen)
    return await read_view(services, caller, id_)


async def follow_group(
    services: Services, caller: Caller, id_: GroupId, is_screen: IsScreen = False
) -> AsyncGenerator[GroupView, None]:
    """The group now, then after each change, though not after each move. The caller is present meanwhile."""
    await wait_for_loop_turn(id_)
    await require_membership(services, caller, id_)
    await _note_presence(services, caller, id_, is_screen)

    async def take_shared_snapshot() -> Snapshot:
        return await take_snapshot(services, await load_group(services, id_))

    async def build_view() -> GroupView:
        snapshot = await _snapshots.read((services, id_), take_shared_snapshot)
        await wait_for_loop_turn(id_)
        return await view_of_group(services, caller, snapshot)

    async def read(_revision: int | None) -> GroupView:
        return await _views.read((services, id_, caller.player, caller.language), build_view)

    views = follow_topic(services, caller, id_, read, fingerprint=lambda view: view)
    staying = start_task("presence in a group", _stay_present(services, caller, id_, is_screen))
    try:
        async with contextlib.aclosing(views):
            async for view in views:
                await wait_for_loop_turn(id_)
                yield view
                await wait_for_tick(
                    id_, max(1, len(view.members) + len(view.matches)) * PAUSE_SECONDS_PER_ITEM
                )
    finally:
        staying.cancel()


async def wait_for_tick(group_id: str, period: float) -> None:
    """A group's streams all tick together, and so share their reads. Each group ticks at its own moments."""
    offset = hash(group_id) % 1000 / 1000 * period
    await asyncio.sleep(period - (asyncio.get_running_loop().time() + offset) % period)


async def _stay_present(services: Services, caller: Caller, group_id: str, is_screen: bool) -> None:
    async def renew() -> None:
        with contextlib.suppress(Unavailable, NotFound):
            await require_membership(services, caller, group_id)
            await _note_presence(services, caller, group_id, is_screen)

    while True:
        await wait_for_tick(group_id, RENEWAL_SECONDS)
        await _renewals.read((services, group_id, caller.player, is_screen), renew)


async def _note_presence(services: Services, caller: Caller, group_id: str, is_screen: bool) -> None:
    player = None if is_screen else caller.player
    # A Redis that is full takes no write, and the group can be read all the same.
    with contextlib.suppress(Unavailable):
        await services.groups.note_presence(group_id, player, services.clock.wall(), PRESENCE)
