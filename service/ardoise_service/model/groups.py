"""A group: its code, its members, their scores, and what they play next. This is a stored format.

Its moments are on the wall clock, so that a code and an evening also end while a server is switched off.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, NamedTuple

from ardoise_core.engine.log import Bank
from ardoise_core.engine.shapes import JsonObject, OmitDefault
from ardoise_service.model.durations import DAY, MINUTE
from ardoise_service.model.effects import Change, ClaimIdempotencyKey
from ardoise_service.model.group_scores import GroupScore
from ardoise_service.model.jobs import Job, JobKind

CODE_LIFETIME = 12 * 60 * MINUTE
EVENING_GAP = 6 * 60 * MINUTE
"""After this long in which no match began or ended, the next one begins a new evening."""
IDLE_GROUP_LIFETIME = 365 * DAY
MAX_MEMBERS = 256
USUAL_MEMBERS = 100
"""For estimating what a GraphQL document costs."""
MAX_GROUPS_PER_PLAYER = 20
MAX_REMOVED = 200
"""The removed players whom a group remembers. The earliest is forgotten first."""
MAX_UNFINISHED_MATCHES = 200
MAX_SEATINGS = 5
"""The unfinished matches of one group in which a member can be seated without being asked."""
MAX_CHALLENGES = 5
"""The unfinished matches of one group that began with one member's challenge."""


class GroupRole(StrEnum):
    """What a member may do in a group."""

    HOST = "host"
    """All that an organiser may, and decide who is in the group. There is one."""
    ORGANISER = "organiser"
    """Pick the game, seat members, and renew the code."""
    MEMBER = "member"
    """Play, watch, vote and challenge."""


@dataclass(frozen=True, slots=True)
class Member:
    SPARSE: ClassVar[bool] = True

    player: str
    joined_at: int
    role: GroupRole = GroupRole.MEMBER
    is_playing: bool = True
    vote: str | None = None
    voted_at: int = 0
    left_over_in: int = 0
    """The number of the latest round that had no place for them among the others."""
    before_evening: GroupScore = GroupScore()  # noqa: RUF009
    """Their score when the evening began."""


@dataclass(frozen=True, slots=True)
class GroupPick:
    """The game that an organiser has picked for the next round."""

    game: Annotated[str, "The game's id."]
    options: Annotated[JsonObject, "The game's options. One that is left out has its default."]
    seconds_per_move: Annotated[int | None, "Null with a bank, and for untimed matches."]
    bank: Annotated[Bank | None, OmitDefault(), "In place of `secondsPerMove`."] = None


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    game: str
    started_at: int
    match_ids: tuple[str, ...]
    watchers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Group:
    """It never changes: each `with_` method returns a copy."""

    SPARSE: ClassVar[bool] = True

    id: str
    name: str
    created_at: int
    code: str
    code_expires_at: int
    evening_started_at: int
    members: tuple[Member, ...]
    """In order of joining."""
    removed: tuple[str, ...] = ()
    pick: GroupPick | None = None
    round: Round | None = None
    name_locked_until: int = 0
    """Unix milliseconds. Set when the server's host renames it."""

    @property
    def players(self) -> list[str]:
        return [member.player for member in self.members]

    @property
    def host(self) -> str:
        return next(member.player for member in self.members if member.role is GroupRole.HOST)

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else 0

    def member(self, player: str) -> Member | None:
        return next((member for member in self.members if member.player == player), None)

    def votes(self) -> list[tuple[str, int]]:
        """Each game with its votes, most first. Of two that are level, the one voted for earlier leads."""
        in_order = sorted(self.members, key=lambda member: member.voted_at)
        return Counter(member.vote for member in in_order if member.vote).most_common()

    def next_game(self) -> GroupPick | None:
        if self.pick:
            return self.pick
        return next((GroupPick(game, {}, None) for game, _ in self.votes()), None)

    def heir(self, eligible: Collection[str]) -> str | None:
        """Who takes the host's place: the earliest organiser to have joined, or else the earliest member."""
        others = [
            each for each in self.members if each.role is not GroupRole.HOST and each.player in eligible
        ]
        organisers = [each for each in others if each.role is GroupRole.ORGANISER]
        return next((each.player for each in organisers or others), None)

    # Changed copies

    def with_member(self, player: str, **changes: Any) -> "Group":
        members = (replace(each, **changes) if each.player == player else each for each in self.members)
        return replace(self, members=tuple(members))

    def with_host(self, player: str, *, former_host: GroupRole) -> "Group":
        return self.with_member(self.host, role=former_host).with_member(player, role=GroupRole.HOST)

    def without(self, player: str) -> "Group":
        """With no trace of this player, who must not be its host."""
        last_round = self.round
        if last_round:
            watchers = tuple(each for each in last_round.watchers if each != player)
            last_round = replace(last_round, watchers=watchers)
        return replace(
            self,
            members=tuple(each for each in self.members if each.player != player),
            removed=tuple(each for each in self.removed if each != player),
            round=last_round,
        )

    def with_removed(self, player: str) -> "Group":
        group = self.without(player)
        return replace(group, removed=(*group.removed, player)[-MAX_REMOVED:])

    def with_round(self, started: Round, left_over: Collection[str]) -> "Group":
        """It uses up the pick and the votes."""
        members = tuple(
            replace(
                each,
                vote=None,
                voted_at=0,
                left_over_in=started.number if each.player in left_over else each.left_over_in,
            )
            for each in self.members
        )
        return replace(self, members=members, pick=None, round=started)


@dataclass(frozen=True, slots=True)
class StoredGroup:
    """A group, with what the end of a match writes beside it. That never has to wait for another change."""

    group: Group
    revision: int
    """Changes with `group`, for the store's compare-and-set."""
    version: int
    """Rises with `group`, and at the end of each of its matches."""
    scores: Mapping[str, GroupScore]
    """For all time, by player."""
    used_at: int
    """When the version last rose, on the service's clock."""
    played_at: int
    """When one of its matches last began or was played to its end."""

    @property
    def expires_at(self) -> int:
        """On the service's clock."""
        return self.used_at + IDLE_GROUP_LIFETIME

    def with_new_evening(self, wall: int) -> Group:
        members = (replace(each, before_evening=self.scores[each.player]) for each in self.group.members)
        return replace(self.group, members=tuple(members), evening_started_at=wall)

    def ready_to_play(self, wall: int) -> Group:
        """The group as it is when a match begins."""
        is_over = wall - max(self.played_at, self.group.evening_started_at) >= EVENING_GAP
        return self.with_new_evening(wall) if is_over else self.group


class GroupChange(NamedTuple):
    """It is written whole or not at all, so a round never starts in part."""

    group: Group | None
    """The group as it should become. None deletes it."""
    new_matches: Sequence[Change] = ()
    claim: ClaimIdempotencyKey | None = None
    jobs: Sequence[Job] = ()
    """For what it leaves to do in matches that exist. A worker gets each only if it is not done soon."""


def group_expiry_job(group_id: str) -> Job:
    return Job(JobKind.GROUP_EXPIRY, group_id)
