"""Leaving a match that has not begun: its host calls it off, and a guest frees their seat."""

from ardoise_core.engine.log import Cause
from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.services import Services
from ardoise_service.matches.access import require_match, require_match_id, require_seat
from ardoise_service.matches.edit import edit_match
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.ids import new_id
from ardoise_service.model.metadata import Seat
from ardoise_service.model.offers import OfferOutcome
from ardoise_service.model.refusals import Conflict

MAX_NOTICES = 500
"""Each join and each departure is stored with the match. After this many, a departure calls it off."""


async def leave_match(services: Services, caller: Caller, match_id: MatchId) -> Done:
    """Leave a match that has not begun. Unlike `resign`, it cannot lose one that has just begun."""
    player = caller.require_player()
    require_match_id(match_id)

    async def edit(match: HostedMatch) -> Change | None:
        seat = require_seat(match, player)
        if match.metadata.started_at is not None:
            raise Conflict("MATCH_STARTED")
        if match.metadata.paired_match_id:
            raise Conflict("MATCH_STARTED", match=match.metadata.paired_match_id)
        return leave_before_start(match, seat) if match.status is Status.WAITING else None

    require_match(await edit_match(services, match_id, edit))
    return Done()


def leave_before_start(match: HostedMatch, seat: int | None) -> Change:
    """`seat` is None for a player who has only had a seat kept for them."""
    if seat is None or seat == match.metadata.host or len(match.metadata.notices) >= MAX_NOTICES:
        return call_off(match, seat)
    seats = list(match.seats)
    seats[seat] = Seat()
    # Whoever leaves has seen the spectator's key, and must not keep a view of the match.
    return Change(match.with_metadata(seats=tuple(seats), watch_key=new_id()).with_notice())


def call_off(match: HostedMatch, by: int | None) -> Change:
    """`by` is the seat of the host or of a challenged player, or None if nobody is to be named."""
    ruling = match.referee.end(match.position, Cause.CANCEL)
    match = match.with_rulings([ruling])
    if by is not None:
        outcome = OfferOutcome.WITHDRAWN if by == match.metadata.host else OfferOutcome.DECLINED
        match = match.with_offer_closed(outcome, by).marked_seen_by(by)
    return Change(match, [ruling.entry])
