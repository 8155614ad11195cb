"""Before a round: who wants to play, the vote, and an organiser's pick."""

from dataclasses import replace
from typing import Annotated

from ardoise_core import games
from ardoise_core.engine.referee import agree_terms
from ardoise_service.common.arguments import BankIncrement, BankSeconds, SecondsPerMove
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, require_role
from ardoise_service.groups.edit import edit_as
from ardoise_service.groups.seating import GameOptions
from ardoise_service.groups.views import GroupView, read_view
from ardoise_service.groups.watch import get_group
from ardoise_service.model.banks import bank_of
from ardoise_service.model.groups import GroupChange, GroupPick, GroupRole, StoredGroup


async def vote_in_group(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    game: Annotated[str | None, "An id from the list of games. Left out, it takes the vote back."] = None,
) -> GroupView:
    """Vote for the game of the next round. Starting a round clears the votes."""

    async def edit(stored: StoredGroup) -> GroupChange | None:
        member = require_role(stored.group, caller)
        vote = None if game is None else games.load(game).id
        if member.vote == vote:
            return None
        return GroupChange(stored.group.with_member(member.player, vote=vote, voted_at=services.clock.wall()))

    await edit_as(GroupRole.MEMBER, services, caller, group_id, edit)
    return await get_group(services, caller, group_id)


async def set_group_playing(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    is_playing: Annotated[bool, "False to be left out of rounds that do not name their players."],
) -> GroupView:
    """Say whether the caller plays in the next rounds, or only watches or organises."""

    async def edit(stored: StoredGroup) -> GroupChange:
        return GroupChange(stored.group.with_member(caller.require_player(), is_playing=is_playing))

    await edit_as(GroupRole.MEMBER, services, caller, group_id, edit)
    return await get_group(services, caller, group_id)


async def pick_group_game(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    game: Annotated[str | None, "An id from the list of games. Left out, the vote decides again."] = None,
    options: GameOptions = None,
    seconds_per_move: SecondsPerMove = None,
    bank_seconds: BankSeconds = None,
    bank_increment: BankIncrement = None,
) -> GroupView:
    """Pick the game of the next round, whatever the vote says. For an organiser."""

    async def edit(stored: StoredGroup) -> GroupChange:
        pick = None
        if game is not None:
            rules = games.load(game)
            bank = bank_of(bank_seconds, bank_increment)
            terms = agree_terms(rules, options, min(rules.seats), seconds_per_move, bank=bank)
            pick = GroupPick(terms.game, terms.options, terms.seconds_per_move, terms.bank)
        return GroupChange(replace(stored.group, pick=pick))

    await edit_as(GroupRole.ORGANISER, services, caller, group_id, edit)
    return await read_view(services, caller, group_id)
