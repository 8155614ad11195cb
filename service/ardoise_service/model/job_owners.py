"""Whose share of the workers a job uses. Owners take turns in each queue."""

from ardoise_service.model.jobs import Job, JobKind, job_seat
from ardoise_service.model.metadata import MatchMetadata

_KINDS_OWNED_BY_SEAT = frozenset({JobKind.WORD_CHECK, JobKind.REMINDER, JobKind.PUSH, JobKind.HOLIDAY_END})
_KINDS_OWNED_BY_HOST = frozenset(
    {JobKind.BOT_MOVE, JobKind.DELAYED_BOT_MOVE, JobKind.TIMEOUT, JobKind.EXPIRY, JobKind.PAIRING}
)
KINDS_OWNED_BY_PLAYERS = _KINDS_OWNED_BY_SEAT | _KINDS_OWNED_BY_HOST
LADDER_OWNER = "ladder"


def owner_of(job: Job, metadata: MatchMetadata | None) -> str:
    """A player's id or, for the service's own work, the job's kind. `metadata` is that of the job's match.

    The bots of a match work for whoever created it, even after that player has resigned. Those of all
    the ladder's matches share one turn, so together they cost people no more than one busy player does.
    """
    if metadata is None or job.kind not in KINDS_OWNED_BY_PLAYERS:
        return str(job.kind)
    if metadata.is_ladder and job.kind == JobKind.BOT_MOVE:
        return LADDER_OWNER
    seat = job_seat(job) if job.kind in _KINDS_OWNED_BY_SEAT else metadata.host
    # A seat that was dropped, or whose player has been deleted, leaves the work to the first who remains.
    holders = *metadata.seats[seat : seat + 1], *metadata.seats
    return next((holder.player for holder in holders if holder.player), str(job.kind))
