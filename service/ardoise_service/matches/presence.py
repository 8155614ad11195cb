"""Who is connected to a live match. It is kept apart from the match, so it raises no version."""

import contextlib
import random
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from ardoise_service.common.arguments import MatchId
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.common.streams import follow_topic
from ardoise_service.matches.access import load_as_player, require_seat
from ardoise_service.matches.views import wall_timestamp
from ardoise_service.model.attendance import Attendance, has_presence
from ardoise_service.model.durations import SECOND
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.presence import RENEWAL_INTERVAL
from ardoise_service.store.change_feed import Listener
from ardoise_service.store.presence import match_place, presence_topic

RECHECK_WHILE_ABSENT = 2 * SECOND
"""No move wakes a stream of presence, so while someone is away it looks for itself whose turn it is."""


@dataclass(frozen=True, slots=True)
class SeatPresence:
    """Whether one seat's player is there."""

    is_connected: Annotated[
        bool | None,
        "Whether they have followed or read the match in the last 15 seconds. Null for one of our bots, for "
        "someone who has left, and for someone who has not come in the match's first 15 seconds.",
    ] = None
    claimable_at: Annotated[
        str | None, "When the caller may claim from them, if they stay away (RFC 3339). Null if never."
    ] = None
    is_claimable: Annotated[bool, "Whether that moment has come."] = False


@dataclass(frozen=True, slots=True)
class Presence:
    """Who is connected to a match."""

    seats: Annotated[
        tuple[SeatPresence, ...],
        "By seat. Empty unless the caller is playing a live match with other people.",
    ]


class _Reading(NamedTuple):
    presence: Presence
    seconds_valid: float | None
    """How long it stays true, unless someone comes. None if it will never change again."""


@dataclass(slots=True)
class _PresenceReader:
    """Every seat's stream reads several times a minute, so it asks Redis only for what it cannot know."""

    services: Services
    caller: Caller
    match_id: str
    match_changes: Listener
    """It is never waited on, and only tells whether the match at hand is the latest."""
    revision: int = 0

    async def read(self, _announced_revision: int | None) -> _Reading:
        announced = self.match_changes.take().get(self.match_id, self.revision) or 0
        # An announcement may come late, after a newer revision has been read.
        is_known = announced >= self.revision > 0
        match = self.services.matches.cached_at_revision(self.match_id, announced) if is_known else None
        if match is None:
            # Should this fail, the next read loads the match again.
            self.revision = 0
            match, _ = await load_as_player(self.services, self.caller, self.match_id)
        self.revision = match.revision
        return await _read(self.services, match, require_seat(match, self.caller.require_player()))


async def get_presence(services: Services, caller: Caller, match_id: MatchId) -> Presence:
    """Who is connected to a live match. Only for its players, and asking counts as being connected."""
    match, seat = await load_as_player(services, caller, match_id)
    await note_presence(services, match, seat)
    return (await _read(services, match, seat)).presence


async def follow_presence(
    services: Services, caller: Caller, match_id: MatchId
) -> AsyncGenerator[Presence, None]:
    """Who is connected to a live match now, then after each change, until there is nothing more to show."""
    staying = stay_present(services, *await load_as_player(services, caller, match_id))
    with services.changes.listen(match_id) as match_changes:
        readings = follow_topic(
            services,
            caller,
            presence_topic(match_id),
            _PresenceReader(services, caller, match_id, match_changes).read,
            lambda reading: (reading.presence, reading.seconds_valid is None),
            seconds_valid=lambda reading: reading.seconds_valid,
        )
        async with staying, contextlib.aclosing(readings):
            async for reading in readings:
                yield reading.presence
                if reading.seconds_valid is None:
                    return


async def note_presence(services: Services, match: HostedMatch, viewer: int | None) -> None:
    """`viewer` is a seat, or None for a spectator."""
    if viewer is not None and has_presence(match, viewer):
        await services.presence.note(match_place(match.id, match.players[viewer]))


def stay_present(
    services: Services, match: HostedMatch, viewer: int | None
) -> contextlib.AbstractAsyncContextManager[None]:
    if viewer is not None and has_presence(match, viewer):
        return services.presence.staying(match_place(match.id, match.players[viewer]))
    return contextlib.nullcontext()


async def read_attendance(services: Services, match: HostedMatch) -> Attendance:
    playing = _still_playing(match)
    visits = await services.presence.latest_visits(match.id, list(playing.values()))
    return Attendance(match, dict(zip(playing, visits, strict=True)), services.now(), services.clock.downtime)


def _still_playing(match: HostedMatch) -> dict[int, str]:
    return {seat: player for seat, player in match.players.items() if not match.has_left(seat)}


def _seconds_to_next_read(valid_for: int) -> float:
    """Signs of life are renewed together, so streams that waited for them to lapse would wake together."""
    if valid_for > 2 * RENEWAL_INTERVAL - SECOND:
        return random.uniform(RENEWAL_INTERVAL, valid_for) / SECOND
    # The floor is for an outage, in which the clock stands still just short of a change.
    return max(0.25, valid_for / SECOND)


async def _read(services: Services, match: HostedMatch, viewer: int) -> _Reading:
    if not has_presence(match, viewer):
        return _Reading(Presence(()), seconds_valid=None)
    if match.status is Status.WAITING:
        return _Reading(Presence(()), RENEWAL_INTERVAL / SECOND)

    playing = _still_playing(match)
    valid_for = services.presence.known_to_last(match_place(match.id, player) for player in playing.values())
    if valid_for > RENEWAL_INTERVAL:
        connected = (SeatPresence(seat in playing or None) for seat in range(len(match.seats)))
        return _Reading(Presence(tuple(connected)), _seconds_to_next_read(valid_for))

    attendance = await read_attendance(services, match)
    now = attendance.now
    seats = [SeatPresence()] * len(match.seats)
    changes_at = []
    for seat in attendance.visits:
        is_connected = attendance.is_connected(seat)
        claimable_at = attendance.claimable_at(viewer, seat)
        is_claimable = claimable_at is not None and claimable_at <= now
        seats[seat] = SeatPresence(is_connected, wall_timestamp(services, claimable_at), is_claimable)
        changes_at.append(attendance.connected_until(seat) if is_connected else now + RECHECK_WHILE_ABSENT)
        if claimable_at is not None and not is_claimable:
            changes_at.append(claimable_at)
    return _Reading(Presence(tuple(seats)), _seconds_to_next_read(min(changes_at) - now))
