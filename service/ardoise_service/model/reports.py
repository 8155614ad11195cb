"""A player's report of another, with its evidence as it was then. This is a stored format."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from ardoise_service.model.durations import DAY

REPORT_LIFETIME = 90 * DAY
"""From when a report is made, whether or not it is closed, and whatever becomes of its players or match."""


class ReportReason(StrEnum):
    """What a player is reported for."""

    NAME = "name"
    """Their name."""
    WORDS = "words"
    """What they wrote in a match."""
    CHEATING = "cheating"
    """Unfair play."""
    PESTERING = "pestering"
    """Challenges or reactions that are not wanted."""


@dataclass(frozen=True, slots=True)
class CitedMove:
    SPARSE: ClassVar[bool] = True

    text: str
    is_secret: bool = False
    """The match was in play, and its rules still hid this move from the reporter."""


@dataclass(frozen=True, slots=True)
class CitedMatch:
    SPARSE: ClassVar[bool] = True

    id: str
    game: str
    log_length: int
    moves: tuple[CitedMove, ...] = ()
    """The reported player's own, oldest first."""
    moves_left_out: int = 0
    is_rated: bool = False
    among_strangers: bool = False
    ending: str | None = None
    has_won: bool = False


@dataclass(frozen=True, slots=True)
class StoredReport:
    """The reporter is stored apart, so that they can be taken out of it."""

    SPARSE: ClassVar[bool] = True

    id: str
    player: str
    reason: ReportReason
    created_at: int
    """Unix milliseconds."""
    name: str
    standing_challenges: int = 0
    recent_challenges: int = 0
    match: CitedMatch | None = None
    group_name: str | None = None
    """Of a group that the reported player hosts."""
    group_id: str | None = None

    @property
    def expires_at(self) -> int:
        return self.created_at + REPORT_LIFETIME


@dataclass(frozen=True, slots=True)
class FiledReport:
    """A report, with what may change about it."""

    report: StoredReport
    reporter: str | None
    """None once they are deleted."""
    closed_at: int | None = None
