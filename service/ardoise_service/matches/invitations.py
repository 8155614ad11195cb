"""Invitations: what a code shows of a match to someone who has no seat in it yet."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import OutOfTurn
from ardoise_core.engine.log import Bank
from ardoise_service.common.arguments import Code, MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.guesses import guess_invitation
from ardoise_service.common.services import Services
from ardoise_service.matches.views import (
    AllowsClaims,
    IsAmongStrangers,
    IsFitForStrangers,
    IsLadder,
    LongestMove,
    Occupant,
    OnlySeatWithHints,
    Options,
    WasBegunOffline,
    occupants_of,
    wall_timestamp,
)
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.ids import read_code
from ardoise_service.model.match_jobs import expiry_of
from ardoise_service.model.pairing import sought_games
from ardoise_service.model.refusals import Conflict, NotFound


@dataclass(frozen=True, slots=True)
class Invitation:
    """What someone may know of a match before taking a seat in it."""

    match_id: MatchId
    code: Annotated[str, "For joining."]
    game: Annotated[str, "The game's id."]
    options: Options
    players: Annotated[
        tuple[Occupant, ...], "By seat. Names are as strangers see them, but in a friend's challenge."
    ]
    host: Annotated[int, "The seat of whoever created the match."]
    host_id: Annotated[str | None, "That player's id, for blocking them. Null without a token."]
    seconds_per_move: LongestMove
    bank: Annotated[Bank | None, "Each seat's time for the whole match."]
    is_rated: Annotated[bool, "Whether its result will count for the ratings."]
    is_ladder: IsLadder
    allows_hints: Annotated[bool, "Whether its players may ask for hints."]
    hints_seat: OnlySeatWithHints
    allows_claims: AllowsClaims
    is_among_strangers: IsAmongStrangers
    is_fit_for_strangers: IsFitForStrangers
    was_begun_offline: WasBegunOffline
    expires_at: Annotated[str | None, "When it lapses (RFC 3339). Null once no seat is open."]
    sought_games: Annotated[
        tuple[str, ...], "If its host waits for quick pairing, all the games that would do. Otherwise empty."
    ]
    status: Annotated[Status, "`waiting`, unless the caller has a seat and the match has moved on."]
    seat: Annotated[int | None, "The seat that the caller already has, if any."]
    seat_offered: Annotated[int | None, "The seat that joining would now give the caller, if any."]


async def get_invitation(services: Services, caller: Caller, code: Code) -> Invitation:
    """What a code invites to."""
    match = await load_by_code(services, caller, code)
    is_seated = caller.player is not None and match.seat_of(caller.player) is not None
    if match.status is not Status.WAITING and not is_seated:
        if match.metadata.started_at is None:
            raise OutOfTurn("MATCH_OVER")
        raise Conflict("MATCH_FULL", status=match.status.value)
    return invitation_of(services, caller, match)


def invitation_of(services: Services, caller: Caller, match: HostedMatch) -> Invitation:
    metadata = match.metadata
    assert metadata.code is not None
    return Invitation(
        match_id=match.id,
        code=metadata.code,
        game=metadata.terms.game,
        options=metadata.terms.options,
        players=occupants_of(match, _seat_kept_by_a_friend(match, caller), caller.language),
        host=metadata.host,
        host_id=match.seats[metadata.host].player if caller.player else None,
        seconds_per_move=metadata.terms.longest_wait,
        bank=metadata.terms.bank,
        is_rated=metadata.is_rated,
        is_ladder=metadata.is_ladder,
        allows_hints=metadata.allows_hints,
        hints_seat=metadata.only_seat_with_hints,
        allows_claims=metadata.terms.allows_claims,
        is_among_strangers=metadata.among_strangers,
        is_fit_for_strangers=match.referee.game.is_fit_for_strangers(metadata.terms.options),
        was_begun_offline=metadata.prelude is not None,
        expires_at=wall_timestamp(services, expiry_of(match)) if match.status is Status.WAITING else None,
        sought_games=sought_games(metadata),
        status=match.status,
        seat=match.seat_of(caller.player) if caller.player else None,
        seat_offered=seat_offered_to(match, caller.player),
    )


def seat_offered_to(match: HostedMatch, player: str | None) -> int | None:
    """The seat kept for this player, or else the first that is open to anyone. None if they have one."""
    if player and match.seat_of(player) is not None:
        return None
    open_seats = [seat for seat, holder in enumerate(match.seats) if holder.is_open]
    kept_for_them = [seat for seat in open_seats if match.seats[seat].invitee == player]
    open_to_anyone = [seat for seat in open_seats if match.seats[seat].invitee is None]
    return next(iter(kept_for_them or open_to_anyone), None)


def _seat_kept_by_a_friend(match: HostedMatch, caller: Caller) -> int | None:
    if caller.player is None or match.metadata.among_strangers:
        return None
    return next((seat for seat, holder in enumerate(match.seats) if holder.invitee == caller.player), None)


async def load_by_code(services: Services, caller: Caller, typed_code: str) -> HostedMatch:
    """A group's code is refused too, but says what it is, and is no wrong guess."""

    async def look_up() -> HostedMatch | str | None:
        """A match, or the id of a group."""
        code = read_code(typed_code)
        if code is None:
            return None
        match_id = await services.matches.id_for_code(code)
        return await (services.matches.load(match_id) if match_id else services.groups.id_for_code(code))

    found = await guess_invitation(services, caller, look_up)
    if found is None:
        raise NotFound("CODE_NOT_FOUND")
    if isinstance(found, str):
        raise NotFound("CODE_NOT_FOUND", isGroupCode=True)
    return found
