"""The jobs that a match needs. They are derived from its state alone, so none can be forgotten."""

from collections.abc import Iterator

from ardoise_core.engine.clock import allowance_of
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.effects import CancelJob, Effect, ScheduleJob
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.jobs import AT_ONCE, Job, JobKind, match_job
from ardoise_service.model.metadata import MatchMetadata
from ardoise_service.model.pairing import SHORTEST_SEARCH_PAUSE, is_live, lapse_of
from ardoise_service.model.pauses import holiday_ends

INVITATION_LIFETIME = 14 * DAY
LIVE_INVITATION_LIFETIME = 30 * MINUTE
"""The creator of a live match will soon have left, and would lose on time if someone joined later."""
IDLE_LIFETIME = 90 * DAY
"""How long an untimed match waits for a move."""
UNPLAYED_RETENTION = 30 * DAY
"""How long a match that was called off or expired can still be looked at."""
PERCENT_LEFT_AT_REMINDER = 20
MIN_SECONDS_FOR_REMINDER = 60
"""With fewer seconds for a turn, a reminder would come too late to be of use."""


def expiry_of(match: HostedMatch) -> int | None:
    """When a match that nobody joins, or an untimed one that nobody plays, is given up."""
    metadata = match.metadata
    status = match.status
    if status is Status.WAITING:
        latest = metadata.opened_at + _invitation_lifetime(metadata)
        return min(latest, lapse_of(metadata) or latest)
    expiry = idle_expiry_of(match)
    return None if expiry is None else max(expiry, metadata.kept_until or expiry)


def idle_expiry_of(match: HostedMatch) -> int | None:
    """When an untimed match in play is given up, if no holiday puts that off."""
    metadata = match.metadata
    status = match.status
    if status is Status.FINISHED or metadata.started_at is None or metadata.terms.longest_wait is not None:
        return None
    # Rounded up to whole days, so that most moves do not have to reschedule the job.
    days_played = match.position.notes.elapsed // DAY + 1
    return metadata.started_at + days_played * DAY + IDLE_LIFETIME


def _invitation_lifetime(metadata: MatchMetadata) -> int:
    is_challenge = any(holder.invitee for holder in metadata.seats)
    # A link sent to a friend may lie unread for days, and losing that match on time costs nothing.
    is_friendly_link = not (metadata.is_listed or metadata.is_rated or is_challenge)
    return (
        LIVE_INVITATION_LIFETIME if is_live(metadata.terms) and not is_friendly_link else INVITATION_LIFETIME
    )


def jobs_for(match: HostedMatch) -> dict[Job, int]:
    """Each job, and the moment of the service's clock at which it is due."""
    metadata = match.metadata
    jobs = {}
    if (expiry := expiry_of(match)) is not None:
        jobs[match_job(JobKind.EXPIRY, metadata.id, discriminator=expiry)] = expiry
    if metadata.seek:
        jobs[match_job(JobKind.PAIRING, metadata.id)] = metadata.opened_at + SHORTEST_SEARCH_PAUSE
    outcome = match.position.notes.outcome
    if outcome and outcome.reason in ("CANCELLED", "EXPIRED") and metadata.ended_at is not None:
        jobs[match_job(JobKind.DELETION, metadata.id)] = metadata.ended_at + UNPLAYED_RETENTION
    if metadata.started_at is not None:
        jobs.update(_jobs_of_play(match, metadata.started_at))
    return jobs


def is_settled(match: HostedMatch) -> bool:
    """Whether it may be archived: it is over, and needs no job. One that was called off awaits deletion."""
    return match.metadata.ended_at is not None and not match.cached(key=jobs_for, compute=jobs_for)


def _jobs_of_play(match: HostedMatch, started_at: int) -> Iterator[tuple[Job, int]]:
    for seat, holder in enumerate(match.seats):
        if holder.pending_move:
            yield match_job(JobKind.WORD_CHECK, match.id, seat, holder.pending_move.receipt_id), AT_ONCE

    for seat, until in holiday_ends(match).items():
        yield match_job(JobKind.HOLIDAY_END, match.id, seat, until), until

    for seat in match.to_act:
        if match.bot_level(seat):
            decision = "-".join(map(str, match.decision(seat)))
            if delayed := match.delayed_move(seat):
                job = match_job(JobKind.DELAYED_BOT_MOVE, match.id, seat, decision)
                yield job, started_at + delayed.elapsed
            else:
                yield match_job(JobKind.BOT_MOVE, match.id, seat, decision), AT_ONCE
        elif (reminder_time := _reminder_time(match, seat)) is not None:
            yield match_job(JobKind.REMINDER, match.id, seat, match.turn(seat)), reminder_time

    # While the match's clock waits for a worker, nothing can time out.
    next_timeout = match.referee.alarm(match.position)
    if next_timeout is not None and not match.has_pending_move and match.clock_pauses_at() is None:
        yield match_job(JobKind.TIMEOUT, match.id, discriminator=next_timeout), started_at + next_timeout


def _reminder_time(match: HostedMatch, seat: int) -> int | None:
    """A player is reminded once a turn, shortly before their time is up."""
    deadline = match.deadline(seat)
    if deadline is None or match.seats[seat].reminded_turn == match.turn(seat):
        return None
    allowance = allowance_of(match.metadata.terms, match.position.notes, seat)
    if allowance < MIN_SECONDS_FOR_REMINDER * SECOND:
        return None
    return deadline - allowance * PERCENT_LEFT_AT_REMINDER // 100


def job_changes(before: HostedMatch | None, after: HostedMatch) -> list[Effect]:
    """What keeps the schedule in step with a change to a match."""
    old = before.cached(key=jobs_for, compute=jobs_for) if before else {}
    new = after.cached(key=jobs_for, compute=jobs_for)
    if old == new:
        return []
    cancelled = [CancelJob(job) for job in old if job not in new]
    scheduled = [ScheduleJob(job, due) for job, due in new.items() if old.get(job) != due]
    return [*cancelled, *scheduled]
