"""Who is shown as connected to a live match, and when the win may be claimed from someone who is not."""

from collections.abc import Mapping
from dataclasses import dataclass

from ardoise_service.model.durations import MINUTE
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.pairing import is_live
from ardoise_service.model.presence import CONNECTED_FOR, LatestVisits

SHORTEST_CLAIM_WAIT = MINUTE
CLAIM_WAIT_PERCENT = 25
"""Of the time that the absent player had for their move, if that is longer."""


def has_presence(match: HostedMatch, seat: int) -> bool:
    """Whether this seat's signs of life are kept, and it may see those of the others."""
    return (
        is_live(match.metadata.terms)
        and match.status is not Status.FINISHED
        and not match.has_left(seat)
        and sum(holder.bot is None for holder in match.seats) > 1
    )


@dataclass(frozen=True, slots=True)
class Attendance:
    """The people still playing a live match, at one moment."""

    match: HostedMatch
    visits: Mapping[int, LatestVisits]
    """By seat."""
    now: int
    downtime: int

    def connected_until(self, seat: int) -> int:
        return self.visits[seat].last_seen + CONNECTED_FOR

    def is_connected(self, seat: int) -> bool | None:
        """None if the match has only just begun, and they may be on their way."""
        if self.now < self.connected_until(seat):
            return True
        return None if self.now < self._started_at + CONNECTED_FOR else False

    def claimable_at(self, claimant: int, seat: int) -> int | None:
        """None unless the claimant waits for this absent player, whose time will not run out first.

        Only the time that the claimant has been there counts. So after a failure of the server, or of the
        network in front of it, whoever gets back first must wait in full for the other.
        """
        match = self.match
        deadline = match.deadline(seat)
        if (
            not match.metadata.terms.allows_claims
            or deadline is None
            or self.is_connected(seat) is not False
            or match.awaits_player(claimant)
            or match.has_pending_move
        ):
            return None
        turn_began = self._started_at + match.position.notes.seats[seat].since
        claimant_came = self.visits[claimant].present_since(self.now, self.downtime)
        wait = max(SHORTEST_CLAIM_WAIT, (deadline - turn_began) * CLAIM_WAIT_PERCENT // 100)
        moment = max(turn_began, self.visits[seat].last_seen, claimant_came) + wait
        return moment if moment < deadline else None

    @property
    def _started_at(self) -> int:
        assert self.match.metadata.started_at is not None
        return self.match.metadata.started_at
