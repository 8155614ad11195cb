"""Reading a match: now, by long poll, or as a stream."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Hashable
from dataclasses import dataclass
from typing import Annotated

from ardoise_service.common.arguments import MatchId, WatchKey
from ardoise_service.common.background import start_task
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.common.streams import follow_topic
from ardoise_service.matches.access import load_as_viewer, require_match, require_match_id, require_viewer
from ardoise_service.matches.presence import note_presence, stay_present
from ardoise_service.matches.seek_renewal import is_own_live_seek, keep_renewing, renew_seek
from ardoise_service.matches.views import MatchView, view_of
from ardoise_service.model.hosted_match import HostedMatch, Status

LONG_POLL_SECONDS = 25
_MatchAndSeat = tuple[HostedMatch, int | None]


async def get_match(
    services: Services,
    caller: Caller,
    id_: MatchId,
    watch_key: WatchKey = None,
    after: Annotated[int | None, "Wait, up to 25 seconds, for a version later than this one."] = None,
) -> MatchView:
    """A match, as the caller may see it."""
    if after is None:
        match, seat = await load_as_viewer(services, caller, id_, watch_key)
        await note_presence(services, match, seat)
        if is_own_live_seek(match, seat):
            match = await renew_seek(services, match)
        return view_of(services, caller, match, seat)
    async with contextlib.aclosing(
        _follow(services, caller, id_, watch_key, ends_at_shutdown=True)
    ) as stream:
        match, seat = await anext(stream)
        if is_own_live_seek(match, seat):
            match = await renew_seek(services, match)
        with contextlib.suppress(TimeoutError, StopAsyncIteration):
            async with stay_present(services, match, seat), asyncio.timeout(LONG_POLL_SECONDS):
                while match.version(seat) <= after and match.status is not Status.FINISHED:
                    match, seat = await anext(stream)
    return view_of(services, caller, match, seat)


async def follow_match(
    services: Services,
    caller: Caller,
    id_: MatchId,
    watch_key: WatchKey = None,
    lingers: Annotated[bool, "Stay open after the end, for reactions and a rematch."] = False,
) -> AsyncGenerator[MatchView, None]:
    """The match now, then after each change that the caller can see, until it ends."""
    renewing = None
    try:
        async with contextlib.aclosing(_follow(services, caller, id_, watch_key)) as stream:
            match, seat = await anext(stream)
            if is_own_live_seek(match, seat):
                renewing = start_task("seek renewal", keep_renewing(services, match))
            async with stay_present(services, match, seat):
                while match.status is not Status.FINISHED:
                    yield view_of(services, caller, match, seat)
                    match, seat = await anext(stream)
            yield view_of(services, caller, match, seat)
            if lingers:
                async for match, seat in stream:
                    yield view_of(services, caller, match, seat)
    finally:
        if renewing:
            renewing.cancel()


def match_fingerprint(services: Services, match: HostedMatch, seat: int | None) -> Hashable:
    """It changes when the match is worth sending to this seat again.

    Besides a new version, that is when an outage moves a deadline, or when a word check begins or ends.
    """
    downtime = services.clock.downtime
    if downtime and match.referee.alarm(match.position) is None:
        downtime = 0
    if seat is None:
        return match.version(seat), downtime
    holder = match.metadata.seats[seat]
    return match.version(seat), downtime, holder.pending_move is None, holder.late_refusal is None


@dataclass(slots=True)
class _MatchReader:
    """A class, because it takes less memory than closures, and every open stream has one."""

    services: Services
    caller: Caller
    match_id: str
    watch_key: str | None
    last_revision: int = 0

    async def read(self, announced_revision: int | None) -> _MatchAndSeat:
        store = self.services.matches
        match = None
        # An announcement may come late, after a newer revision has been read.
        if announced_revision and announced_revision >= self.last_revision:
            match = store.cached_at_revision(self.match_id, announced_revision)
        if match is None:
            match = require_match(await store.load_shared(self.match_id))
        seat = require_viewer(match, self.caller, self.watch_key)
        self.last_revision = match.revision
        return match, seat

    def fingerprint(self, match_and_seat: _MatchAndSeat) -> Hashable:
        return match_fingerprint(self.services, *match_and_seat)


def _follow(
    services: Services,
    caller: Caller,
    match_id: str,
    watch_key: str | None,
    *,
    ends_at_shutdown: bool = False,
) -> AsyncGenerator[_MatchAndSeat, None]:
    require_match_id(match_id)
    reader = _MatchReader(services, caller, match_id, watch_key)
    return follow_topic(
        services, caller, match_id, reader.read, reader.fingerprint, ends_at_shutdown=ends_at_shutdown
    )
