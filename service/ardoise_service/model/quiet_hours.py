"""The hours of each day in which a player gets no push. Every moment here is in Unix milliseconds."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo

from ardoise_service.model.durations import MINUTE, SECOND

MAX_QUIET_HOURS = 22
"""It leaves time for the last call, even on the day that summer time takes an hour from."""
LAST_CALL_LEAD = 30 * MINUTE
"""How long before their quiet hours a player is told of the deadlines that they would sleep through."""
TIME_TO_WAKE = 60 * MINUTE
"""A deadline this soon after the quiet hours is one that they would sleep through."""


class QuietPeriod(NamedTuple):
    """One day's quiet hours."""

    start: int
    end: int

    @property
    def last_call(self) -> int:
        return self.start - LAST_CALL_LEAD

    def needs_last_call(self, deadline: int) -> bool:
        """Whether a reminder after these hours would come too late."""
        return self.start < deadline <= self.end + TIME_TO_WAKE


@dataclass(frozen=True, slots=True)
class QuietHours:
    """The hours of each day in which pushes are held back."""

    start: Annotated[str, "Such as 21:00."]
    end: Annotated[str, "Such as 07:00. If it is before `start`, it is on the next day."]
    time_zone: Annotated[str, "Its IANA name, such as Europe/Paris. No other player is told it."]

    @property
    def length(self) -> timedelta:
        """On a day on which the clocks do not change."""
        start, end = (datetime.combine(date.min, time.fromisoformat(each)) for each in (self.start, self.end))
        return (end - start) % timedelta(days=1)

    def period_from(self, moment: int) -> QuietPeriod:
        """The period that holds this moment, or else the next."""
        zone = ZoneInfo(self.time_zone)
        day = datetime.fromtimestamp(moment // SECOND, zone).date() - timedelta(days=2)
        while True:
            # A time that occurs twice is its first occurrence. One that is skipped comes an hour later.
            start = datetime.combine(day, time.fromisoformat(self.start), zone)
            # Adding to a local time follows the clock on the wall, so a night may be longer or shorter.
            end = start + self.length
            period = QuietPeriod(int(start.timestamp()) * SECOND, int(end.timestamp()) * SECOND)
            if period.end > max(moment, period.start):
                return period
            day += timedelta(days=1)


def quiet_until(hours: QuietHours | None, moment: int) -> int | None:
    """None unless this moment is within the quiet hours."""
    period = hours.period_from(moment) if hours else None
    return period.end if period and period.start <= moment else None
