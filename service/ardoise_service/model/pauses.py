"""Which matches a holiday pauses, and what follows from a pause. `matches/pauses.py` makes the changes."""

from ardoise_service.model.durations import DAY
from ardoise_service.model.effects import Effect, ScheduleJobIfHolidays
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.jobs import JobKind, match_job
from ardoise_service.model.metadata import MatchMetadata
from ardoise_service.model.pairing import is_live

KEPT_AFTER_HOLIDAY = 7 * DAY
"""An untimed match that would expire during a holiday waits until this long after it."""


def takes_holidays(metadata: MatchMetadata) -> bool:
    return not is_live(metadata.terms) and metadata.tournament is None


def holiday_ends(match: HostedMatch) -> dict[int, int]:
    """By the seat of each player who is away from this match, when they are back."""
    if match.status is not Status.PLAYING:
        return {}
    return {
        seat: holder.holiday_until
        for seat, holder in enumerate(match.seats)
        if holder.holiday_until is not None and not match.has_left(seat)
    }


def pause_at_start(before: HostedMatch | None, after: HostedMatch) -> list[Effect]:
    """A match that begins is paused by a job, if one of its players may be away."""
    has_begun = (before is None or before.status is Status.WAITING) and after.status is Status.PLAYING
    if not (has_begun and takes_holidays(after.metadata)):
        return []
    job = match_job(JobKind.PAUSE, after.id)
    return [ScheduleJobIfHolidays(player, job) for player in after.players.values()]
