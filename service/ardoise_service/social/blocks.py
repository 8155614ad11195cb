"""Blocking a player. The use cases that a block restricts ask the store for `blocked_either_way`."""

import contextlib
from dataclasses import dataclass
from typing import Annotated

from ardoise_service.common.arguments import PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.players import Player, find_account, friend_player, public_player
from ardoise_service.common.services import Services
from ardoise_service.matches.challenges import decline
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.leave import leave_before_start
from ardoise_service.model.account_jobs import MATCHES_PER_PIECE, declining_job
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.jobs import Job
from ardoise_service.model.refusals import Conflict, ServiceRefusal, Unavailable

MAX_BLOCKED = 1000


@dataclass(frozen=True, slots=True)
class PlayerList:
    """The players whom the caller has blocked."""

    items: Annotated[tuple[Player, ...], "There are at most 1,000."]


async def blocked_players(services: Services, caller: Caller) -> PlayerList:
    """The players whom the caller has blocked."""
    player = caller.require_player()
    accounts = await services.players.accounts(await services.blocks.blocked_by(player))
    # Each is named as in the list of opponents, since nobody knows a friend by their alias.
    opponents = await services.opponents.head_to_heads(player, accounts.keys())
    friends = {other for other, head_to_head in opponents.items() if head_to_head.met_by_hand}
    return PlayerList(
        tuple(
            (friend_player if account.id in friends else public_player)(account, caller.language)
            for account in accounts.values()
        )
    )


async def block(services: Services, caller: Caller, player_id: PlayerId) -> Done:
    """Stop the caller and a player from joining, challenging or reacting to each other, without telling."""
    player = caller.require_player()
    other = await find_account(services, player_id)
    if other.id == player:
        raise ServiceRefusal("CANNOT_BLOCK_SELF")
    if await services.blocks.count_blocked_by(player) >= MAX_BLOCKED:
        raise Conflict("TOO_MANY_BLOCKED", most=MAX_BLOCKED)
    await services.blocks.block(player, other.id, services.now())
    # Whatever is left, or fails, is the job's.
    with contextlib.suppress(Unavailable):
        await decline_blocked_challenges(services, declining_job(player, other.id))
        await _wake_groups(services, player)
    return Done()


async def decline_blocked_challenges(services: Services, job: Job) -> None:
    """Call off one piece of the challenges between a player and someone whom they have blocked.

    The other sees only what the player could have done by hand: declining, withdrawing or leaving.
    """
    player, other = job.subject, job.detail

    async def end_challenge(match: HostedMatch) -> Change | None:
        if match.status is not Status.WAITING:
            return None
        invitees = [holder.invitee for holder in match.seats]
        if player in invitees:
            return decline(services, match, invitees.index(player))
        seat = match.seat_of(player)
        return leave_before_start(match, seat) if seat is not None and other in invitees else None

    match_ids = []
    if await services.blocks.blocked_either_way(player, [other]):
        match_ids += await services.open_matches.challenge_ids(other, player)
        match_ids += await services.open_matches.challenge_ids(player, other)
    for match_id in match_ids[:MATCHES_PER_PIECE]:
        await edit_match(services, match_id, end_challenge)
    if len(match_ids) > MATCHES_PER_PIECE:
        await services.jobs.postpone(job, services.now())
    else:
        await services.jobs.cancel(job)


async def unblock(services: Services, caller: Caller, player_id: PlayerId) -> Done:
    """Lift a block."""
    player = caller.require_player()
    other = await find_account(services, player_id)
    await services.blocks.unblock(player, other.id)
    with contextlib.suppress(Unavailable):
        await _wake_groups(services, player)
    return Done()


async def _wake_groups(services: Services, player: str) -> None:
    """A block changes the names that the player reads there. Nobody else's stream has anything to send."""
    await services.groups.announce(await services.groups.ids_of(player))
