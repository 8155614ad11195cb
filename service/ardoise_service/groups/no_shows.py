"""So that one absent player holds up nobody: giving their seat to a bot, or calling a match off."""

from functools import partial
from typing import Annotated

from ardoise_core import OutOfTurn
from ardoise_core.bots.contract import STAND_IN, Level
from ardoise_service.common.arguments import MatchId, PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.groups.access import GroupId, load_group, require_role
from ardoise_service.groups.edit import count_change
from ardoise_service.groups.snapshots import is_challenge, load_matches
from ardoise_service.groups.spectate import require_match_of
from ardoise_service.groups.views import GroupView, read_view
from ardoise_service.matches.access import require_match_id
from ardoise_service.matches.edit import edit_match
from ardoise_service.matches.forced_ends import end_without_result, force_resignation
from ardoise_service.matches.leave import call_off
from ardoise_service.matches.pauses import end_pause
from ardoise_service.model.effects import Change
from ardoise_service.model.groups import GroupRole
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.metadata import Seat
from ardoise_service.model.refusals import Conflict, Forbidden, ServiceRefusal


async def give_seat_to_bot(
    services: Services,
    caller: Caller,
    group_id: GroupId,
    match_id: MatchId,
    player_id: PlayerId,
    level: Annotated[Level, "The bot that takes the seat of a player who has not moved."] = Level.EASY,
) -> GroupView:
    """Give an absent player's seat to a bot. For an organiser.

    If they have not moved, the match is no longer theirs. Otherwise it must be their turn, and they resign.
    In a tournament no bot plays: they resign in either case, unless they are present and play the caller.
    """
    await _require_organiser_of(services, caller, group_id, match_id)

    async def edit(match: HostedMatch) -> Change | None:
        seat = match.seat_of(player_id)
        if seat is None and not any(holder.bot for holder in match.seats):
            raise ServiceRefusal("PLAYER_NOT_IN_MATCH")
        if seat is None or match.has_left(seat):
            # As it is after an earlier try.
            return None
        if match.status is Status.FINISHED:
            raise OutOfTurn("MATCH_OVER")
        if _has_moved(match, seat) and (seat not in match.to_act or match.seats[seat].pending_move):
            raise Conflict("NOT_THEIR_TURN")
        if match.metadata.tournament and match.seat_of(caller.require_player()) not in (None, seat):
            await require_absent_opponent(services, group_id, player_id)
        return _release_seat(match, seat, level, services.now())

    await edit_match(services, match_id, edit)
    return await read_view(services, caller, group_id)


async def require_absent_opponent(services: Services, group_id: str, opponent: str) -> None:
    """An organiser who plays in a tournament may not award themselves a match that the other is here for."""
    if opponent in await services.groups.present_in(group_id, services.clock.wall()):
        raise Conflict("OPPONENT_IS_PRESENT")


async def call_off_group_match(
    services: Services, caller: Caller, group_id: GroupId, match_id: MatchId
) -> GroupView:
    """End a match with no result. One that is over stays as it is. For an organiser."""
    await _require_organiser_of(services, caller, group_id, match_id)
    await call_off_match(services, match_id)
    return await read_view(services, caller, group_id)


async def call_off_match(services: Services, match_id: str) -> None:
    async def edit(match: HostedMatch) -> Change | None:
        return end_without_result(match, services.now())

    await edit_match(services, match_id, edit)


async def withdraw_challenges(services: Services, group_id: str, player: str) -> None:
    """Call off those of the group that wait, from this player or to them."""

    async def edit(match: HostedMatch) -> Change | None:
        return call_off(match, by=None) if match.status is Status.WAITING else None

    for match in await load_matches(services, group_id):
        if match.status is Status.WAITING and any(each.player_or_invitee == player for each in match.seats):
            await edit_match(services, match.id, edit)


async def release_seats(services: Services, group_id: str, player: str) -> None:
    """Take a player out of play in every match of the group."""
    for match in await load_matches(services, group_id):
        if match.seat_of(player) is not None:
            await edit_match(services, match.id, partial(_release_seat_of, services, player))


async def _release_seat_of(services: Services, player: str, match: HostedMatch) -> Change | None:
    seat = match.seat_of(player)
    if seat is None or match.status is not Status.PLAYING or match.has_left(seat):
        return None
    return _release_seat(match, seat, STAND_IN, services.now())


async def _require_organiser_of(services: Services, caller: Caller, group_id: str, match_id: str) -> None:
    require_role((await load_group(services, group_id)).group, caller, GroupRole.ORGANISER)
    await count_change(services, caller, GroupRole.ORGANISER)
    require_match_id(match_id)
    if is_challenge(require_match_of(group_id, await services.matches.load(match_id))):
        raise Forbidden("MATCH_IS_A_CHALLENGE")


def _has_moved(match: HostedMatch, seat: int) -> bool:
    return bool(match.position.notes.seats[seat].moves or match.seats[seat].pending_move)


def _release_seat(match: HostedMatch, seat: int, level: Level, now: int) -> Change | None:
    others = [each for each in match.players if each != seat and not match.has_left(each)]
    if not others:
        return end_without_result(match, now)
    if not _has_moved(match, seat) and match.metadata.tournament is None:
        seats = tuple(Seat(bot=level) if each == seat else holder for each, holder in enumerate(match.seats))
        host = others[0] if match.metadata.host == seat else match.metadata.host
        has_one_person = sum(holder.bot is None for holder in seats) == 1
        allows_hints = match.metadata.allows_hints or has_one_person
        released = match.with_metadata(seats=seats, host=host, allows_hints=allows_hints).with_notice()
        return end_pause(released, seat, now)
    return force_resignation(match, seat, now)
