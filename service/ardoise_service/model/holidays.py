"""A player's holidays, and how many days they have left. Every moment here is on the service's clock."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ardoise_service.model.durations import DAY

DAYS_PER_YEAR = 30
YEAR = 365 * DAY
"""A holiday's days can be taken again this long after its end."""


@dataclass(frozen=True, slots=True)
class Holiday:
    """This is a stored format. A player's are kept oldest first."""

    started_at: int
    ends_at: int
    was_cut_short: bool = False
    """So it is over, even for a process whose clock is a little behind."""

    @property
    def days(self) -> int:
        """Each day that is begun counts, which also limits how often a player can pause their matches."""
        return max(1, math.ceil((self.ends_at - self.started_at) / DAY))


def current_holiday(holidays: Sequence[Holiday], now: int) -> Holiday | None:
    is_away = holidays and holidays[-1].ends_at > now and not holidays[-1].was_cut_short
    return holidays[-1] if is_away else None


def holidays_that_count(holidays: Sequence[Holiday], now: int) -> tuple[Holiday, ...]:
    return tuple(holiday for holiday in holidays if holiday.ends_at + YEAR > now)


def days_left(holidays: Sequence[Holiday], now: int) -> int:
    """The whole of the current holiday is counted as taken."""
    return DAYS_PER_YEAR - sum(holiday.days for holiday in holidays_that_count(holidays, now))
