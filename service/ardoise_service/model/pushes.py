"""When a push is due, whether it is still worth sending, and when a failed one is tried again."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ardoise_core.engine.log import Cause, Entry
from ardoise_service.model.durations import DAY, MINUTE, SECOND
from ardoise_service.model.effects import SchedulePush
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.jobs import Job, JobKind, job_discriminator, job_seat, match_job
from ardoise_service.model.pairing import is_live
from ardoise_service.model.pauses import holiday_ends

PUSH_DELAY = 3 * SECOND
"""The wait before a push goes. A player who is looking at the match has seen the news by then."""
MAX_PUSH_ATTEMPTS = 7
_FIRST_RETRY_DELAY = 10 * SECOND
GATHERING_DELAY = MINUTE
"""The end of a holiday brings a push in many matches. They wait this long, to go as one."""
AT_THE_TABLE_FOR = 30 * MINUTE
"""For this long after sitting down or moving in a live match, a player gets its pushes in quiet hours."""

UNASKED_PUSH_GAP = 10 * MINUTE
"""The least time between two unasked pushes of one occasion that one person causes another."""
MAX_UNASKED_PUSHES = 6
"""Of all occasions together, from one person to another, in the window."""
UNASKED_PUSH_WINDOW = DAY


class Occasion(StrEnum):
    """What a push tells of. The values are stored, and sent to the device."""

    TURN = "turn"
    REMINDER = "reminder"
    INVITATION = "invitation"
    RESULT = "result"
    PAIRED = "paired"
    ROUND = "round"
    """A tournament has seated the player in a new match."""
    LAST_CALL = "lastcall"
    """The player's time will run out during their quiet hours."""
    RESUMED = "resumed"
    """A holiday is over, and the player's time runs again."""


_MATCH_BEGINNINGS = Occasion.PAIRED, Occasion.ROUND
"""They tell of a match that the player asked for, whoever is to move in it."""


@dataclass(frozen=True, slots=True)
class PushSubscription:
    """Where to send one device's pushes, with the keys to encrypt them. This is a stored format."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    """The language of the device's interface."""


@dataclass(frozen=True, slots=True)
class Push:
    """A message to every device of whoever holds a seat, or is invited to it."""

    match_id: str
    seat: int
    occasion: Occasion
    turn: int
    """The seat's turn when the push became due."""

    @property
    def job(self) -> Job:
        return match_job(JobKind.PUSH, self.match_id, self.seat, f"{self.occasion}-{self.turn}")

    @classmethod
    def from_job(cls, job: Job) -> "Push":
        occasion, _, turn = job_discriminator(job).partition("-")
        return cls(job.subject, job_seat(job), Occasion(occasion), int(turn))

    @property
    def is_urgent(self) -> bool:
        return self.occasion not in (Occasion.INVITATION, Occasion.RESULT)

    @property
    def is_warning(self) -> bool:
        """Whether it is about a deadline, and so is sent even to a player who has seen the match."""
        return self.occasion in (Occasion.REMINDER, Occasion.LAST_CALL)


def pushes_due(before: HostedMatch | None, after: HostedMatch, now: int) -> list[SchedulePush]:
    """The pushes that a change to a match brings about. `before` is None for a new match."""
    pushes = []
    for seat, holder in enumerate(after.metadata.seats):
        player = holder.player_or_invitee
        if player and (occasion := _occasion(before, after, seat)):
            push = Push(after.id, seat, occasion, after.turn(seat))
            pushes.append(SchedulePush(player, push.job, now + PUSH_DELAY))
    return pushes


def _occasion(before: HostedMatch | None, after: HostedMatch, seat: int) -> Occasion | None:
    holder = after.metadata.seats[seat]
    if before is None:
        return Occasion.INVITATION if holder.invitee else None
    if after.status is Status.FINISHED:
        has_just_ended = before.status is not Status.FINISHED
        return Occasion.RESULT if holder.player and has_just_ended else None
    if before.metadata.seek and len(after.players) > 1 and seat == after.metadata.host:
        return Occasion.PAIRED
    if holder.reminded_turn != before.metadata.seats[seat].reminded_turn:
        return Occasion.REMINDER
    is_new_turn = after.awaits_player(seat) and after.turn(seat) != before.turn(seat)
    if is_new_turn:
        return Occasion.TURN
    has_resumed = holiday_ends(before) and not holiday_ends(after) and after.deadline(seat) is not None
    return Occasion.RESUMED if has_resumed and after.awaits_player(seat) else None


def is_still_relevant(push: Push, match: HostedMatch) -> bool:
    """Whether to send a push, given the match as it stands when the push is about to go."""
    if push.occasion is Occasion.INVITATION:
        # Once the match has begun, the seat may have been dropped.
        return match.status is Status.WAITING and match.seats[push.seat].invitee is not None
    holder = match.seats[push.seat]
    is_unseen = holder.player is not None and holder.seen_version < match.version(push.seat)
    if push.occasion is Occasion.RESULT:
        return is_unseen
    if push.occasion in _MATCH_BEGINNINGS:
        return is_unseen and match.status is Status.PLAYING
    if push.occasion in (Occasion.REMINDER, Occasion.RESUMED) and holiday_ends(match):
        return False
    is_same_turn = match.awaits_player(push.seat) and match.turn(push.seat) == push.turn
    return is_same_turn and (is_unseen or push.is_warning)


def is_part_of_live_play(push: Push, match: HostedMatch) -> bool:
    """Whether it would be of no use after quiet hours."""
    return push.is_urgent and is_live(match.metadata.terms)


def is_at_the_table(push: Push, match: HostedMatch, log: Sequence[Entry], now: int) -> bool:
    """Whether its player has just done something in this live match, and so is awake.

    Nothing that another person does counts, so nobody can ring a phone during its quiet hours.
    """
    metadata = match.metadata
    if push.occasion is Occasion.PAIRED:
        # A live seek lapses a minute after its player has left.
        return True
    if metadata.started_at is None:
        return False
    own_moves = (entry for entry in log if entry.cause is Cause.MOVE and entry.seat == push.seat)
    moments = [metadata.started_at + entry.elapsed for entry in own_moves]
    # In a group, it may be an organiser who has seated them.
    if metadata.group is None:
        is_last_to_come = len(match.seats) == 2 and push.seat != metadata.host
        moments.append(metadata.started_at if is_last_to_come else metadata.opened_at)
    return any(now - moment <= AT_THE_TABLE_FOR for moment in moments)


def unasked_senders(push: Push, match: HostedMatch) -> list[str]:
    """The people who can have brought a push about by themselves, and whose pushes are therefore collapsed.

    There are none once its player has moved in the match, since each turn then answers a move of theirs.
    Nor are there any for a pairing or a tournament's round, which the player asked for.
    """
    if match.position.notes.seats[push.seat].moves or push.occasion in _MATCH_BEGINNINGS:
        return []
    if push.occasion is Occasion.RESUMED:
        # These are few, and the digest collapses them.
        return []
    if push.occasion is Occasion.INVITATION:
        host = match.seats[match.metadata.host].player
        return [host] if host else []
    others = (holder.player_or_invitee for seat, holder in enumerate(match.seats) if seat != push.seat)
    return [other for other in others if other]


def retry_delay(failed_attempts: int) -> int:
    """Each wait is four times the last, so all the attempts span nearly four hours."""
    growth: int = 4 ** (failed_attempts - 1)
    return _FIRST_RETRY_DELAY * growth
