"""A player's profile: reading it, and changing the name."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from ardoise_service.common.arguments import Name, PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import OwnPlayer, Player, account_of, find_account, public_player
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.groups.members import announce_to_groups
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.matches.edit import edit_match
from ardoise_service.model.account_jobs import MATCHES_PER_PIECE
from ardoise_service.model.accounts import Account
from ardoise_service.model.aliases import alias_of
from ardoise_service.model.effects import Change, RequirePlayer
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.jobs import Job
from ardoise_service.model.name_filter import read_name
from ardoise_service.model.name_lock import require_name_unlocked
from ardoise_service.model.name_rules import is_fit_for_strangers
from ardoise_service.model.refusals import Unavailable


@dataclass(frozen=True, slots=True)
class Me(OwnPlayer):
    """The caller."""

    name_locked_until: Annotated[
        str | None, "If the host has changed this name: when it can be changed again (RFC 3339)."
    ]
    has_recovery_phrase: Annotated[bool, "Whether a phrase can bring this player back on a new device."]
    has_confirmed_phrase: Annotated[bool, "Whether one of their phrases has been confirmed, or used."]
    has_unconfirmed_phrase: Annotated[
        bool, "Whether a newer one has not. It works, and so do those before it."
    ]


@dataclass(frozen=True, slots=True)
class NameCheck:
    """What strangers would see of a name."""

    is_name_hidden: Annotated[bool, "Whether they would get an alias in its place."]
    alias: Annotated[str | None, "The caller's alias, whatever the name. Null without a token."]


async def me(services: Services, caller: Caller) -> Me:
    """The player that the token names."""
    account = await account_of(services, caller)
    return Me(
        id=account.id,
        name=account.name,
        is_program=account.is_program,
        is_name_hidden=not (account.approved_name or is_fit_for_strangers(account.name)),
        public_name=public_player(account, caller.language).name,
        name_locked_until=_name_locked_until(services, account),
        has_recovery_phrase=bool(account.phrases.digests),
        has_confirmed_phrase=bool(account.phrases.confirmed),
        has_unconfirmed_phrase=bool(account.phrases.unconfirmed),
    )


def _name_locked_until(services: Services, account: Account) -> str | None:
    is_locked = account.name_locked_until > services.clock.wall()
    return timestamp(account.name_locked_until) if is_locked else None


async def check_name(caller: Caller, name: Name) -> NameCheck:
    """Whether strangers would be shown a name. Nothing is stored."""
    return NameCheck(
        is_name_hidden=not is_fit_for_strangers(read_name(name)),
        alias=alias_of(caller.player, caller.language) if caller.player else None,
    )


async def get_player(services: Services, caller: Caller, player_id: PlayerId) -> Player:
    """A player's public name."""
    require_strangers_allowed(services)
    return public_player(await find_account(services, player_id), caller.language)


async def rename(services: Services, caller: Caller, name: Name) -> Me:
    """Take a new name, in every match that is not over too."""
    player = caller.require_player()
    name = read_name(name)
    for _ in attempts_or_busy():
        account = await account_of(services, caller)
        require_name_unlocked(account.name_locked_until, services.clock.wall())
        if await services.players.rename(account, name, services.now()):
            break
    # Whatever is left, or fails, is the job's.
    with contextlib.suppress(Unavailable):
        await announce_to_groups(services, player)
        match_ids = await services.open_matches.ids_of(player)
        await _rename_in(services, match_ids[:MATCHES_PER_PIECE], player)
        if len(match_ids) <= MATCHES_PER_PIECE:
            await services.players.finish_renaming(player, name)
    return await me(services, caller)


async def rename_in_open_matches(services: Services, job: Job) -> None:
    """Rename a player in one piece of the open matches that hold an older name."""
    account = await services.players.account(job.subject)
    if account is None:
        await services.jobs.cancel(job)
        return
    await announce_to_groups(services, account.id)
    open_ids = await services.open_matches.ids_of(account.id)
    outdated_ids = [
        metadata.id
        for metadata in await services.open_matches.metadata_of(open_ids)
        if any(holder.player == account.id and holder.name != account.name for holder in metadata.seats)
    ]
    await _rename_in(services, outdated_ids[:MATCHES_PER_PIECE], account.id)
    if len(outdated_ids) > MATCHES_PER_PIECE:
        await services.jobs.postpone(job, services.now())
    else:
        await services.players.finish_renaming(account.id, account.name)


async def _rename_in(services: Services, match_ids: Iterable[str], player: str) -> None:
    async def edit(match: HostedMatch) -> Change | None:
        # The name is read at each try, so that a slow rename never undoes a later one.
        account = await services.players.account(player)
        seat = match.seat_of(player)
        if account is None or seat is None or match.status is Status.FINISHED:
            return None
        if match.seats[seat].name == account.name:
            return None
        return Change(match.with_seat(seat, name=account.name), effects=[RequirePlayer(player, account.name)])

    for match_id in match_ids:
        await edit_match(services, match_id, edit)
