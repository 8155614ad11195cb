"""How often one player may ask another, or the lobby, for a match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ardoise_service.model.durations import DAY, MINUTE
from ardoise_service.model.metadata import Seat

# The challenges from one player to another that may wait at once. Rematches are among them.
MAX_CHALLENGES_TO_BOT_ACCOUNT = 50
MAX_CHALLENGES_TO_FRIEND = 20
"""To someone who was met by a code given by hand."""
MAX_CHALLENGES_TO_OPPONENT = 10
MAX_CHALLENGES_TO_STRANGER = 3
"""To someone who is not a past opponent: rematches of matches that were never really played."""

MAX_MATCHES_WITH_LISTED_BOT = 20
"""Of one player, waiting or in play. A bot accepts at once, so one player could else fill all its room."""

MAX_LISTINGS = 15
"""Of one host. It leaves room for every game, and for each word game in both languages."""
MAX_WITHDRAWN_LISTINGS = 30
WITHDRAWN_LISTINGS_WINDOW = 60 * MINUTE

CHALLENGE_PAUSES = (MINUTE, 10 * MINUTE, 60 * MINUTE, 6 * 60 * MINUTE, DAY)
"""After the first failed challenge that counts, after the second, and so on. The last is repeated."""
FREE_UNANSWERED_CHALLENGES = 4
"""Those that may be withdrawn or expire before one counts. A declined one always counts."""
FAILURE_MEMORY = 7 * DAY


class FailedInvitation(NamedTuple):
    """A challenge or a listing whose match never began. Its moments are on the service's clock."""

    opened_at: int
    ended_at: int
    was_declined: bool


def invitees_of(holders: Iterable[Seat]) -> list[str]:
    return [holder.invitee for holder in holders if holder.invitee]


def next_challenge_at(failures: Sequence[FailedInvitation]) -> int:
    """When a player may next be challenged, given the failed challenges to them, oldest first."""
    unanswered = 0
    pause_count = 0
    paused_at = -1
    for failure in failures:
        unanswered += not failure.was_declined
        counts = failure.was_declined or unanswered > FREE_UNANSWERED_CHALLENGES
        # Challenges that waited together count once: their host had not yet been told no.
        if counts and failure.opened_at > paused_at:
            pause_count += 1
            paused_at = failure.ended_at
    if not pause_count:
        return 0
    return paused_at + CHALLENGE_PAUSES[min(pause_count, len(CHALLENGE_PAUSES)) - 1]


def next_listing_at(withdrawn: Sequence[FailedInvitation]) -> int:
    """When a host may next list a match, given the listings that they withdrew, oldest first."""
    if len(withdrawn) < MAX_WITHDRAWN_LISTINGS:
        return 0
    return withdrawn[-MAX_WITHDRAWN_LISTINGS].ended_at + WITHDRAWN_LISTINGS_WINDOW
