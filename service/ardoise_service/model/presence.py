"""Who counts as connected. Moments are on the service's clock, which stands still during an outage."""

from dataclasses import dataclass

from ardoise_service.model.durations import MINUTE, SECOND

RENEWAL_INTERVAL = 5 * SECOND
"""How often a process writes that someone is still there."""
CONNECTED_FOR = 15 * SECOND
"""After a seat's last sign of life. It outlasts a reload, and a move to another replica."""
ONLINE_FOR = MINUTE
"""After a bot account's last sign of life."""


@dataclass(frozen=True, slots=True)
class Visit:
    """A run of signs of life, with no gap over `CONNECTED_FOR` and no outage."""

    since: int
    last_seen: int
    downtime: int
    """The service's total downtime during the visit. If that has changed, there was an outage since."""


@dataclass(frozen=True, slots=True)
class LatestVisits:
    """A seated player's. Each is None if there has been none lately."""

    to_match: Visit | None
    to_account: Visit | None
    """A program may play every match from the list of its turns."""

    @property
    def last_seen(self) -> int:
        return max((visit.last_seen for visit in (self.to_match, self.to_account) if visit), default=0)

    def present_since(self, now: int, downtime: int) -> int:
        """`now`, unless one of the visits is still going on."""
        ongoing = [
            visit.since
            for visit in (self.to_match, self.to_account)
            if visit and visit.downtime == downtime and now < visit.last_seen + CONNECTED_FOR
        ]
        return min(ongoing, default=now)
