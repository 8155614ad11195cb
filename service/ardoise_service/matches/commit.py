"""Writing a change to a match, with all that follows from it, in one atomic write."""

from collections.abc import Iterable

from ardoise_core.engine.log import Entry
from ardoise_service.common.services import Services
from ardoise_service.matches.pauses import change_for_holidays, runs_out_of_time
from ardoise_service.model.automatic_moves import count_automatic_moves
from ardoise_service.model.effects import Change, Effect, ScheduleJob
from ardoise_service.model.held_clock import with_clock_held, with_clock_released
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.job_owners import owner_of
from ardoise_service.model.jobs import AT_ONCE
from ardoise_service.model.match_end import MatchEnded, count_own_moves
from ardoise_service.model.match_jobs import job_changes
from ardoise_service.model.pairing import is_live
from ardoise_service.model.pauses import pause_at_start
from ardoise_service.model.pushes import pushes_due


async def commit(services: Services, before: HostedMatch | None, change: Change) -> HostedMatch | None:
    """The match as written, or None if another change came first. `before` is None for a new match."""
    if before and runs_out_of_time(change) and (pause := await change_for_holidays(services, before)):
        # A player went on holiday, and no job has reached this match yet. Its pause comes first.
        await _write(services, before, pause)
        return None
    return await _write(services, before, change)


async def _write(services: Services, before: HostedMatch | None, change: Change) -> HostedMatch | None:
    now = services.now()
    match = change.match.with_clock_resumed(before, now) if before else change.match
    effects = list(change.effects)
    earlier_log = None
    if before:
        effects += count_automatic_moves(before, change)
        match = with_clock_released(before, match, now)
        if before.metadata.seek and match.status is not Status.WAITING:
            match = _with_seek_over(before, match, now)

    if match.status is Status.FINISHED and match.metadata.ended_at is None:
        # What the handlers return is written with `ended_at`, so it takes effect exactly once.
        own_moves = {}
        log: list[Entry] = []
        if before and match.was_played_out and len(match.players) > 1:
            earlier_log = await services.matches.log_of(before)
            log = [*earlier_log, *change.entries]
            own_moves = count_own_moves(match, log)
        match = match.with_metadata(ended_at=now, offer=None, ended_before_all_moved=0 in own_moves.values())
        for handler in services.match_end_handlers:
            consequences = await handler(services, MatchEnded(match, now, own_moves, log))
            match = consequences.match
            effects += consequences.effects

    effects += jobs_and_pushes(before, match, now)
    written = await services.matches.write(before, Change(match, change.entries, effects), now, earlier_log)
    if written:
        await start_due_jobs(services, written, effects)
    return written


def _with_seek_over(seek: HostedMatch, match: HostedMatch, now: int) -> HostedMatch:
    match = match.with_metadata(seek=None)
    if match.status is Status.PLAYING:
        return with_clock_held(match, [seek], now)
    # A live seek lapses whenever its player leaves. That is worth no push, and no line in the inbox.
    return match.marked_seen_by(match.metadata.host) if is_live(match.metadata.terms) else match


def jobs_and_pushes(before: HostedMatch | None, match: HostedMatch, now: int) -> list[Effect]:
    """What must be written with any change to a match."""
    return [*job_changes(before, match), *pause_at_start(before, match), *pushes_due(before, match, now)]


async def start_due_jobs(services: Services, match: HostedMatch, effects: Iterable[Effect]) -> None:
    """Call it once the match and these effects are written."""
    for effect in effects:
        if isinstance(effect, ScheduleJob) and effect.due == AT_ONCE:
            await services.jobs.enqueue([effect.job], owner_of(effect.job, match.metadata))
