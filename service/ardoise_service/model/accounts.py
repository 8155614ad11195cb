"""What is stored of a player: their account, their tokens and their recovery phrases."""

from dataclasses import dataclass, field
from typing import Annotated

from ardoise_core.engine.shapes import JsonKey
from ardoise_service.model.bot_listings import BotListing, ListingStatus
from ardoise_service.model.durations import DAY
from ardoise_service.model.holidays import Holiday
from ardoise_service.model.quiet_hours import QuietHours
from ardoise_service.model.scopes import Scope

IDLE_ACCOUNT_LIFETIME = 365 * DAY
"""How long an account that holds nothing is kept after it was last seen."""
PLAYER_TOKEN_PREFIX = "ard_"


@dataclass(frozen=True, slots=True)
class UnconfirmedPhrase:
    digest: str
    request_id: Annotated[str, JsonKey("request")] = ""
    """Derived from the idempotency key that the phrase was made with, if any."""


@dataclass(frozen=True, slots=True)
class RecoveryPhrases:
    """The digests of a player's recovery phrases. All of them work."""

    confirmed: str = ""
    unconfirmed: tuple[UnconfirmedPhrase, ...] = ()
    """Oldest first, and all newer than the confirmed one."""

    @property
    def digests(self) -> set[str]:
        return {self.confirmed, *(phrase.digest for phrase in self.unconfirmed)} - {""}


@dataclass(frozen=True, slots=True)
class Preferences:
    """Who may ask a player for a match."""

    accepts_challenges: Annotated[bool, "If false, nobody can challenge them or ask for a rematch."] = True
    listings_need_history: Annotated[
        bool, "If true, only players with some history see their listed matches, and can join them."
    ] = False


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    name: str
    created_at: int
    is_program: bool = False
    phrases: RecoveryPhrases = field(default_factory=RecoveryPhrases)
    preferences: Preferences = field(default_factory=Preferences)
    may_expire: bool = False
    """False for an account that the first release made."""
    seen_at: int = 0
    """When one of its tokens was last made or used, on the service's clock. 0 if that was never noted."""
    banned_at: int | None = None
    """Unix milliseconds. None unless the host has banned the player."""
    name_locked_until: int = 0
    """Unix milliseconds. Until then, the player keeps the name that the host gave them."""
    bot_listing: BotListing = field(default_factory=BotListing)
    quiet_hours: QuietHours | None = None
    holidays: tuple[Holiday, ...] = ()

    @property
    def is_banned(self) -> bool:
        return self.banned_at is not None

    @property
    def listing_status(self) -> ListingStatus:
        return self.bot_listing.status(self.name)

    @property
    def is_listed_bot(self) -> bool:
        return self.listing_status is ListingStatus.LISTED and not self.is_banned

    @property
    def approved_name(self) -> str | None:
        """The name of a listed bot, which the host has read, so that strangers may be shown it."""
        return self.name if self.is_listed_bot else None


@dataclass(frozen=True, slots=True)
class Grant:
    """What one token gives access to. It is a device's, or made for a program. Only its name ever changes."""

    id: str
    player: str
    digest: str
    """Of the token, which is not stored."""
    name: str
    scopes: frozenset[Scope]
    is_device: bool
    created_at: int
