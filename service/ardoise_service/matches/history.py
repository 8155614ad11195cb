"""A match's past: its moves and events, and its record once it is finished."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Annotated

from ardoise_core import Match, Record, record_of
from ardoise_core.coaching.review import require_end
from ardoise_core.engine.free_text import Seats
from ardoise_core.engine.log import Entry
from ardoise_core.engine.record import format_version_of
from ardoise_core.engine.sight import Happening
from ardoise_service.common.arguments import MatchId, WatchKey
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.matches.access import load_as_viewer
from ardoise_service.matches.group_viewers import masked_for, names_with_mask
from ardoise_service.matches.masking import masked_seats
from ardoise_service.matches.replays import use_replay
from ardoise_service.matches.views import MatchView
from ardoise_service.model.hosted_match import HostedMatch

SHORT_LOG = 150
"""The logs of a page that are no longer than this are read together, and the others one by one."""
After = Annotated[int, "Leave out the changes up to this version."]


async def get_history(
    services: Services, caller: Caller, match_id: MatchId, after: After = 0, watch_key: WatchKey = None
) -> tuple[Happening, ...]:
    """The moves and events that the caller could see, oldest first."""
    match, seat = await load_as_viewer(services, caller, match_id, watch_key)
    history = await _history_of(
        services, caller, match, seat, await masked_for(services, caller, match, seat)
    )
    return tuple(happening for happening in history if happening.version > after)


async def histories_of(
    services: Services, caller: Caller, views: Sequence[MatchView]
) -> list[tuple[Happening, ...]]:
    """The history behind each view, from its seat and up to its version. Access was checked for the view."""
    match_ids = list({view.id for view in views})
    loaded = await services.matches.load_many(match_ids)
    matches = {match.id: match for match in loaded if isinstance(match, HostedMatch)}
    short_ids = [match.id for match in matches.values() if match.log_length <= SHORT_LOG]
    short_logs = {match.id: log for match, log in await services.matches.load_with_logs(short_ids) if match}
    histories = []
    for view in views:
        history: tuple[Happening, ...] = ()
        if match := matches.get(view.id):
            # A view that was read with a key alone names no group, and is a stranger's even for a member.
            masked = masked_seats(match, view.seat)
            if view.group_id:
                masked = await masked_for(services, caller, match, view.seat)
            history = await _history_of(services, caller, match, view.seat, masked, short_logs.get(view.id))
        histories.append(history[: bisect_right(history, view.version, key=attrgetter("version"))])
    return histories


async def _history_of(
    services: Services,
    caller: Caller,
    match: HostedMatch,
    seat: int | None,
    masked: Seats,
    log: Sequence[Entry] | None = None,
) -> tuple[Happening, ...]:
    return await use_replay(services, caller, match, lambda replay: replay.history(match, seat, masked), log)


async def get_record(
    services: Services, caller: Caller, match_id: MatchId, watch_key: WatchKey = None
) -> Record:
    """The portable record of a finished match."""
    match, seat = await load_as_viewer(services, caller, match_id, watch_key)
    return await record_for(services, caller, match, seat)


async def record_for(services: Services, caller: Caller, match: HostedMatch, seat: int | None) -> Record:
    """With the names and the text that this seat may see."""
    require_end(match.position)
    masked = await masked_for(services, caller, match, seat)
    names = tuple(
        name or (f"bot:{holder.bot}" if holder.bot else "")
        for name, holder in zip(
            names_with_mask(match, seat, masked, caller.language), match.seats, strict=True
        )
    )
    log = await _log_for(services, caller, match, masked)
    # The stored position has the outcome, so it takes no replay.
    record = record_of(Match(match.referee, match.position), names)
    return replace(record, log=log, format_version=format_version_of(record.terms, log))


async def _log_for(
    services: Services, caller: Caller, match: HostedMatch, masked: Seats
) -> tuple[Entry, ...]:
    if not masked:
        return tuple(await services.matches.log_of(match))
    return await use_replay(services, caller, match, lambda replay: replay.masked_log(match, masked))
