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
