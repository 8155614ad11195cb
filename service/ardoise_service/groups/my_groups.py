"""A player's groups: as a list, and for their export."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.shapes import UsualLength
from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.groups.views import Names
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.group_scores import GroupScore
from ardoise_service.model.groups import MAX_GROUPS_PER_PLAYER, GroupRole, Member, StoredGroup


@dataclass(frozen=True, slots=True)
class GroupSummary:
    """One of the caller's groups."""

    id: Annotated[str, "The group's id."]
    name: Annotated[str, "Free text, which only members see."]
    member_count: Annotated[int, "How many members it has."]
    my_role: Annotated[GroupRole, "What the caller may do."]
    used_at: Annotated[str, "When it last changed, or one of its matches ended (RFC 3339)."]


@dataclass(frozen=True, slots=True)
class GroupList:
    """The caller's groups."""

    items: Annotated[
        tuple[GroupSummary, ...], UsualLength(MAX_GROUPS_PER_PLAYER), "The last used first. At most 20."
    ]


@dataclass(frozen=True, slots=True)
class GroupMembership:
    """What one group keeps about the caller."""

    group: Annotated[GroupSummary, "The group."]
    joined_at: Annotated[str, "RFC 3339."]
    is_playing: Annotated[bool, "False if they have asked to be left out of rounds."]
    vote: Annotated[str | None, "The game that they want next."]
    score: Annotated[GroupScore, "For all time."]
    evening: Annotated[GroupScore, "Since the evening began."]


async def my_groups(services: Services, caller: Caller) -> GroupList:
    """The groups of which the caller is a member."""
    player = caller.require_player()
    found = await _groups_of(services, player)
    hosts = [stored.group.host for stored, _ in found]
    names = Names(frozenset(await services.blocks.blocked_among(player, hosts)), caller.language)
    return GroupList(
        tuple(_summary(services, stored, member, names.of_group(stored.group)) for stored, member in found)
    )


async def memberships_of(services: Services, player: str) -> tuple[GroupMembership, ...]:
    return tuple(
        GroupMembership(
            group=_summary(services, stored, member, stored.group.name),
            joined_at=timestamp(member.joined_at),
            is_playing=member.is_playing,
            vote=member.vote,
            score=stored.scores[player],
            evening=stored.scores[player].since(member.before_evening),
        )
        for stored, member in await _groups_of(services, player)
    )


async def _groups_of(services: Services, player: str) -> list[tuple[StoredGroup, Member]]:
    loaded = await services.groups.load_many(await services.groups.ids_of(player))
    loaded.sort(key=lambda stored: stored.used_at, reverse=True)
    return [(stored, member) for stored in loaded if (member := stored.group.member(player))]


def _summary(services: Services, stored: StoredGroup, member: Member, name: str) -> GroupSummary:
    group = stored.group
    used_at = timestamp(stored.used_at + services.clock.downtime)
    return GroupSummary(group.id, name, len(group.members), member.role, used_at)
