"""What a use case asks to have written: a changed match, and the effects that go with it.

A change is written whole or not at all. `store/effects.py` turns each effect into Redis commands.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ardoise_core.engine.log import Entry
from ardoise_service.model.accounts import Grant
from ardoise_service.model.group_scores import GroupScore
from ardoise_service.model.holidays import Holiday
from ardoise_service.model.host_words import UsedWord
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.idempotency import KeyedRequest, Receipt
from ardoise_service.model.jobs import Job
from ardoise_service.model.ladder import LadderRecord
from ardoise_service.model.match_end import HeadToHeadResult
from ardoise_service.model.pestering import FailedInvitation
from ardoise_service.model.presence import LatestVisits
from ardoise_service.model.ratings import Repeats, Skill
from ardoise_service.model.tournaments.state import Verdict


@dataclass(slots=True)
class RequireValidToken:
    """The write fails if this token has been revoked."""

    grant: Grant


@dataclass(slots=True)
class RequirePlayer:
    """The write fails if this player has been deleted, or has another name. For whatever writes a name."""

    player: str
    name: str


@dataclass(slots=True)
class RequireHolidays:
    """The write fails if these are no longer the player's holidays."""

    player: str
    holidays: Sequence[Holiday]


@dataclass(slots=True)
class RequireNoBlock:
    """The write fails if either of these players has blocked the other."""

    player: str
    other: str


@dataclass(slots=True)
class RequireStillAway:
    """The write fails if this player of the match has shown a sign of life since these visits were read."""

    player: str
    visits: LatestVisits


@dataclass(slots=True)
class RequireFewerInvitations:
    """The write fails if this many of a host's challenges to one player, or of their listings, wait."""

    host: str
    invitee: str | None
    """None for the lobby."""
    count: int


@dataclass(slots=True)
class NoteFailedInvitation:
    """Remember for a while that a challenge or a listing came to nothing."""

    host: str
    invitee: str | None
    """None for the lobby."""
    failure: FailedInvitation


@dataclass(slots=True)
class RequireNoNewcomer:
    """The write fails if more matches wait in this pool of quick pairing than when it was read."""

    pool: str
    size: int


@dataclass(slots=True)
class NoteWalkout:
    """Remember for a while that a player left a stranger without making a move."""

    player: str


@dataclass(slots=True)
class ForgetPestering:
    """A player wants to play with another, whose failed challenges and pushes to them count no more."""

    player: str
    other: str


@dataclass(slots=True)
class ChargeUpload:
    """Count a new match against a player's quota. The write fails if `used_before` is out of date."""

    player: str
    size: int
    used_before: int | None


@dataclass(slots=True)
class RequireNoReceipt:
    """The write fails if a move has been stored under this idempotency key."""

    receipt_id: str


@dataclass(slots=True)
class SaveReceipt:
    """Store what became of a move, so that a repeat of its request gets the same answer."""

    receipt_id: str
    receipt: Receipt


@dataclass(slots=True)
class ClaimIdempotencyKey:
    """Note what a request has created. The write fails if its key has been used."""

    request: KeyedRequest
    created_id: str
    """It is stored in the clear, so it must not be a secret."""


@dataclass(slots=True)
class ScheduleJob:
    """Add a job to the schedule, or change its due time."""

    job: Job
    due: int
    """A moment of the service's clock, or `AT_ONCE`."""


@dataclass(slots=True)
class ScheduleJobIfHolidays:
    """Schedule a job for now, unless the player has never taken a holiday."""

    player: str
    job: Job


@dataclass(slots=True)
class CancelJob:
    """Take a job out of the schedule."""

    job: Job


@dataclass(slots=True)
class SchedulePush:
    """Schedule a push's job, unless none of the player's devices is subscribed."""

    player: str
    job: Job
    due: int


@dataclass(slots=True)
class UpdateSkill:
    """The write fails if another match has changed this skill since `before` was read."""

    player: str
    game: str
    before: Skill
    after: Skill


@dataclass(slots=True)
class SaveRepeats:
    """Store how much a player has lately been rated against an opponent. It goes with their `UpdateSkill`."""

    player: str
    opponent: str
    game: str
    repeats: Repeats


@dataclass(slots=True)
class ClaimLadderMatch:
    """Note this match as a bot's latest on the ladder. The write fails if another request came first."""

    player: str
    previous_id: str | None


@dataclass(slots=True)
class UpdateLadderRecord:
    """The write fails if another match has changed this record since `before` was read."""

    player: str
    game: str
    before: LadderRecord
    after: LadderRecord


@dataclass(slots=True)
class CountHeadToHead:
    """Add one result to a player's score against an opponent."""

    player: str
    opponent: str
    game: str
    result: HeadToHeadResult
    played_at: int
    is_by_hand: bool
    """The match was not among strangers."""


@dataclass(slots=True)
class CountGroupResult:
    """Note in a group that one of its matches has ended, and add to its members' scores."""

    group: str
    scores: Mapping[str, GroupScore]
    """By player. Empty if the match has no result."""
    ended_at: int
    """On the wall clock."""


@dataclass(slots=True)
class RecordTournamentVerdict:
    """Note in a tournament how this match ended, and schedule the job that moves the tournament on."""

    tournament: str
    verdict: Verdict


@dataclass(slots=True)
class CountSuggestions:
    """Count words that this match's players accepted. It fails if one of them has suggested others since."""

    words: Sequence[UsedWord]
    already_suggested: Mapping[str, int]
    """By player, how many words they had suggested in this period."""
    ended_at: int
    """On the wall clock."""


class Mover(StrEnum):
    """What plays a move that no request sent. The values are stored, and are labels of a metric."""

    BOT = "bot"
    STANDING_ORDER = "standing_order"
    """A forced move, or a bid within a player's maximum."""
    TIMER = "timer"


@dataclass(slots=True)
class CountAutomaticMoves:
    mover: Mover
    count: int


@dataclass(slots=True)
class AllowWhenFull:
    """A full Redis takes this write. For a step of deleting or archiving, which frees more than it adds."""


Effect = (
    RequireValidToken
    | RequirePlayer
    | RequireHolidays
    | RequireNoBlock
    | RequireStillAway
    | RequireFewerInvitations
    | NoteFailedInvitation
    | RequireNoNewcomer
    | NoteWalkout
    | ForgetPestering
    | ChargeUpload
    | RequireNoReceipt
    | SaveReceipt
    | ClaimIdempotencyKey
    | ScheduleJob
    | ScheduleJobIfHolidays
    | CancelJob
    | SchedulePush
    | UpdateSkill
    | SaveRepeats
    | ClaimLadderMatch
    | UpdateLadderRecord
    | CountHeadToHead
    | CountGroupResult
    | RecordTournamentVerdict
    | CountSuggestions
    | CountAutomaticMoves
    | AllowWhenFull
)


class Change(NamedTuple):
    match: HostedMatch
    """The match as it should become."""
    entries: Sequence[Entry] = ()
    """What to add to its log."""
    effects: Sequence[Effect] = ()

    def with_effects(self, *effects: Effect) -> "Change":
        return Change(self.match, self.entries, (*self.effects, *effects))


class Consequences(NamedTuple):
    """What a handler of a match's end adds to the change that ends it."""

    match: HostedMatch
    """The event's match, in whose metadata the handler may have noted something."""
    effects: Sequence[Effect] = ()
