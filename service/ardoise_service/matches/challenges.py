"""Challenges: keeping a seat for one chosen player, who may turn it down."""

from typing import Annotated

from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.players import any_directory_bot, find_account
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.matches.access import require_host, require_match, require_match_id
from ardoise_service.matches.edit import edit_as_player, edit_match
from ardoise_service.matches.invitation_limits import note_unanswered_seats
from ardoise_service.matches.leave import call_off
from ardoise_service.matches.views import MatchView
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.metadata import MatchMetadata, Seat
from ardoise_service.model.refusals import Conflict, Forbidden, NotFound


async def seat_kept_for(
    services: Services, host: str, guest: str, *, after: MatchMetadata | None = None
) -> Seat:
    """A stranger cannot be challenged, so that nobody can pester a child found on a leaderboard.

    For a rematch, `after` is a match in which both had a seat. Whatever makes the guest unavailable gives one
    refusal, at one point, before any limit is looked at, so that it does not give a block away.
    """
    sat_as_friends = after is not None and not after.among_strangers
    if not (
        services.settings.allows_strangers
        or sat_as_friends
        or await services.opponents.met_by_hand(host, guest)
    ):
        require_strangers_allowed(services)
    account = await find_account(services, guest)
    # A bot of the directory may accept a stranger's rematch, but asking for one would call a child back.
    is_rematch = after is not None and (sat_as_friends or not await any_directory_bot(services, [host]))
    have_met = is_rematch or await services.opponents.have_met(host, guest)
    is_blocked = bool(await services.blocks.blocked_either_way(host, [guest]))
    if (
        account.is_banned
        or is_blocked
        or guest == host
        or not account.preferences.accepts_challenges
        or not (have_met or account.is_program)
    ):
        raise Forbidden("PLAYER_UNAVAILABLE")
    return Seat(
        name=account.name, is_program=account.is_program, approved_name=account.approved_name, invitee=guest
    )


async def decline_challenge(
    services: Services,
    caller: Caller,
    match_id: MatchId,
    opens_seat: Annotated[
        bool, "If the match is unrated and two other people are in it, open the seat and keep the match."
    ] = False,
) -> Done:
    """Turn down a seat that is kept for you. The match is called off."""
    player = caller.require_player()
    require_match_id(match_id)

    async def edit(match: HostedMatch) -> Change | None:
        invitees = [holder.invitee for holder in match.seats]
        if player not in invitees:
            raise NotFound("MATCH_NOT_FOUND")
        if match.status is not Status.WAITING:
            return None
        seat = invitees.index(player)
        return decline(services, match, seat) if opens_seat else call_off(match, by=seat)

    require_match(await edit_match(services, match_id, edit))
    return Done()


def decline(services: Services, match: HostedMatch, seat: int) -> Change:
    """At a larger table, one refusal does not spoil the match for the others."""
    others = sum(holder.player_or_invitee is not None for holder in match.seats) - 1
    if others < 2 or match.metadata.is_rated:
        return call_off(match, by=seat)
    return _open_seats(services, match, [seat], declined_by=seat)


async def open_kept_seats(services: Services, caller: Caller, match_id: MatchId) -> MatchView:
    """As the host of an unrated match that another player has joined, stop keeping seats for the absent."""

    async def edit(match: HostedMatch, seat: int) -> Change | None:
        require_host(match, seat)
        kept = [each for each, holder in enumerate(match.seats) if holder.invitee]
        if match.status is not Status.WAITING or not kept:
            return None
        if match.metadata.is_rated:
            raise Conflict("RATED_NEEDS_EVERYONE")
        if len(match.players) < 2:
            raise Conflict("NOBODY_HAS_JOINED")
        change = _open_seats(services, match, kept, declined_by=None)
        return Change(change.match.marked_seen_by(seat), effects=change.effects)

    return await edit_as_player(services, caller, match_id, edit)


def _open_seats(
    services: Services, match: HostedMatch, kept: list[int], *, declined_by: int | None
) -> Change:
    """Each invitation counts against the host as if its match had been called off."""
    effects = note_unanswered_seats(services, match, kept, declined_by=declined_by)
    seats = tuple(Seat() if seat in kept else holder for seat, holder in enumerate(match.seats))
    return Change(match.with_metadata(seats=seats).with_notice(), effects=effects)
