"""A bot account's request to be in the directory, and the host's answer to it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar


class ListingStatus(StrEnum):
    """Where a bot account stands with the directory."""

    UNLISTED = "unlisted"
    """It does not ask to be listed."""
    WAITING = "waiting"
    """The host has yet to approve it, or the name that it has taken since."""
    LISTED = "listed"
    """The host has approved it, under its present name."""
    REFUSED = "refused"
    """The host has turned it down or taken it out. Asking again changes nothing."""


@dataclass(frozen=True, slots=True)
class BotListing:
    """This is a stored format. The default is that of an account that never asked."""

    SPARSE: ClassVar[bool] = True

    games: tuple[str, ...] = ()
    """Empty while it does not ask to be listed."""
    asked_at: int = 0
    """Unix milliseconds."""
    approved_name: str | None = None
    """The name under which the host last approved it. It stays if the bot leaves or is taken out."""
    is_refused: bool = False

    @property
    def was_ever_listed(self) -> bool:
        """Such a bot stays a stranger, or it could leave the directory just as a child challenges it."""
        return self.approved_name is not None

    def status(self, name: str | None) -> ListingStatus:
        """`name` is the account's present one."""
        if self.is_refused:
            return ListingStatus.REFUSED
        if not self.games:
            return ListingStatus.UNLISTED
        is_approved = self.was_ever_listed and name == self.approved_name
        return ListingStatus.LISTED if is_approved else ListingStatus.WAITING
