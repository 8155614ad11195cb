"""A player as the host sees them, and renaming or deleting one."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ardoise_service.accounts.delete import delete_account
from ardoise_service.accounts.profile import rename_in_open_matches
from ardoise_service.common.admins import log_in_process, new_log_entry
from ardoise_service.common.arguments import Name, PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.players import find_account, public_player
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.account_jobs import renaming_job
from ardoise_service.model.accounts import Account
from ardoise_service.model.name_filter import read_name
from ardoise_service.model.name_lock import NAME_LOCK
from ardoise_service.model.refusals import Unavailable


@dataclass(frozen=True, slots=True)
class AdminPlayer:
    """A player, as the host sees them."""

    id: Annotated[str, "Never changes."]
    name: Annotated[str, "As it was chosen, however unfit for strangers."]
    public_name: Annotated[str, "What a stranger sees: the name, or an alias."]
    is_program: Annotated[bool, "Whether this is a bot account."]
    created_at: Annotated[str, "RFC 3339."]
    banned_at: Annotated[str | None, "RFC 3339. Null unless they are banned."]
    name_locked_until: Annotated[str | None, "RFC 3339. Null if they may change their name."]
    open_reports: Annotated[int, "How many reports against them are open."]
    blocked_by: Annotated[int, "How many players have blocked them."]


async def get_admin_player(services: Services, caller: Caller, player_id: PlayerId) -> AdminPlayer:
    """One player, with their own name."""
    (player,) = await describe_players(services, caller, [await find_account(services, player_id)])
    return player


async def rename_player(services: Services, caller: Caller, player_id: PlayerId, name: Name) -> AdminPlayer:
    """Give a player a name, in their open matches too. They cannot change it for 30 days."""
    account = await find_account(services, player_id)
    name = read_name(name)
    entry = new_log_entry(services, caller, "rename", player=account.id, detail=name)
    if await services.players.impose_name(account.id, name, entry.at + NAME_LOCK, entry, services.now()):
        log_in_process(entry)
    # Whatever is left, or fails, is the job's.
    with contextlib.suppress(Unavailable):
        await rename_in_open_matches(services, renaming_job(account.id))
    return await get_admin_player(services, caller, account.id)


async def delete_player(services: Services, caller: Caller, player_id: PlayerId) -> Done:
    """Delete a player for good, as `deleteMe` does. The reports against them stay."""
    entry = new_log_entry(services, caller, "delete", player=player_id)
    await delete_account(services, lambda: find_account(services, player_id), entry)
    log_in_process(entry)
    return Done()


async def describe_players(
    services: Services, caller: Caller, accounts: Sequence[Account]
) -> tuple[AdminPlayer, ...]:
    wall = services.clock.wall()
    ids = [account.id for account in accounts]
    report_counts = await services.reports.counts_against(ids, wall)
    blocker_counts = await services.player_search.blocker_counts(ids)
    return tuple(
        AdminPlayer(
            id=account.id,
            name=account.name,
            public_name=public_player(account, caller.language).name,
            is_program=account.is_program,
            created_at=timestamp(account.created_at),
            banned_at=None if account.banned_at is None else timestamp(account.banned_at),
            name_locked_until=timestamp(account.name_locked_until)
            if account.name_locked_until > wall
            else None,
            open_reports=report_counts[account.id],
            blocked_by=blocker_counts[account.id],
        )
        for account in accounts
    )
