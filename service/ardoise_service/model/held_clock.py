"""The clock of a live match waits for a player whom quick pairing has had to call.

It is held by setting `started_at` ahead: until then the match's clock reads zero, and moves can be played.
"""

from collections.abc import Iterable

from ardoise_service.model.durations import SECOND
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.pairing import is_live

LONGEST_HOLD = 30 * SECOND
"""Enough to get a push and open it, and little for an opponent to sit through."""


def with_clock_held(match: HostedMatch, seeks: Iterable[HostedMatch], now: int) -> HostedMatch:
    """For a match that begins now. `seeks` are the waiting matches that it has come from."""
    called_players = {
        each.players[each.metadata.host]
        for each in seeks
        if each.metadata.seek and each.metadata.seek.holds_clock
    }
    seats = tuple(seat for seat, player in match.players.items() if player in called_players)
    has_two_people = len(match.players) > 1
    if not (seats and has_two_people and is_live(match.metadata.terms)):
        return match
    return match.with_metadata(started_at=now + LONGEST_HOLD, called_seats=seats)


def with_clock_released(before: HostedMatch, match: HostedMatch, now: int) -> HostedMatch:
    """Start a held clock once every called player has looked at the match, or has moved in it."""
    started_at = before.metadata.started_at
    if not before.metadata.called_seats or started_at is None:
        return match
    if now >= started_at:
        return match.with_metadata(called_seats=())
    if match.status is Status.FINISHED:
        return match.with_metadata(called_seats=(), started_at=now)
    absent = tuple(
        seat
        for seat in before.metadata.called_seats
        if match.seats[seat].seen_version <= before.seats[seat].seen_version
    )
    if absent:
        return match.with_metadata(called_seats=absent)

    # The deadlines come nearer, so clients need a new version. It is no news to a player who was up to date.
    up_to_date = [seat for seat in match.players if match.seats[seat].seen_version == match.version(seat)]
    match = match.with_metadata(called_seats=(), started_at=now).with_notice()
    for seat in up_to_date:
        match = match.marked_seen_by(seat)
    return match
