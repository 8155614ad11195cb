"""The operations of groups, each on a group that is as large as one can be."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ardoise_service.common.rate_limits import MAX_CONNECTIONS_PER_PLAYER
from ardoise_service.matches.reactions import MAX_REACTIONS
from ardoise_service.model.groups import MAX_GROUPS_PER_PLAYER, MAX_MEMBERS
from benchmarks.fairness.calls import Call, Player
from benchmarks.fairness.load import Load
from benchmarks.fairness.operations import VISITOR, Scenario, burst, by_newcomer
from benchmarks.fairness.stage import Stage

ROUNDS = 1
"""Of 128 matches. A group has no room for a second."""


@dataclass(frozen=True)
class FullGroup:
    host: Player
    members: list[Player]
    """But for the host."""
    view: Any

    def call(self, name: str, /, **arguments: Any) -> Call:
        return self.host.call(name, groupId=self.view["id"], **arguments)

    @property
    def player_ids(self) -> list[str]:
        return [player.id for player in (self.host, *self.members)]

    def round(self, number: int, **arguments: Any) -> Call:
        return self.call(
            "startGroupRound", number=number, game="morpion", players=self.player_ids, **arguments
        )


async def full_group(stage: Stage, rounds: int = ROUNDS) -> FullGroup:
    host, *members = await stage.players(MAX_MEMBERS)
    view = await stage.do(host.call("createGroup", name="Club"))
    await stage.do_all(member.call("joinGroup", code=view["code"]) for member in members)
    for number in range(1, rounds + 1):
        view = await stage.do(FullGroup(host, members, view).round(number))
    return FullGroup(host, members, view)


def in_full_group(calls: Callable[[FullGroup], list[Call]]) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        return burst(*calls(await full_group(stage)))

    return scenario


def by_host(name: str, /, **arguments: Any) -> Scenario:
    return in_full_group(lambda group: [group.call(name, **arguments)])


def about_each_member(name: str, /, **arguments: Any) -> Scenario:
    return in_full_group(
        lambda group: [group.call(name, playerId=each.id, **arguments) for each in group.members]
    )


def about_each_match(name: str) -> Scenario:
    return in_full_group(
        lambda group: [group.call(name, matchId=each["id"]) for each in group.view["matches"]]
    )


async def my_groups(stage: Stage) -> Load:
    host, *members = await stage.players(MAX_MEMBERS)
    views = await stage.do_all([host.call("createGroup", name="Club")] * MAX_GROUPS_PER_PLAYER)
    await stage.do_all(member.call("joinGroup", code=view["code"]) for member in members for view in views)
    return burst(host.call("myGroups"))


async def start_group_round(stage: Stage) -> Load:
    """Each round begins 128 matches, and calls off the last 128."""
    group = await full_group(stage, rounds=0)
    return Load([group.round(number, callsOffLastRound=True) for number in range(1, 13)])


async def group_stream(stage: Stage) -> Load:
    """Every member follows, and the host on every connection, while it changes as fast as is allowed."""
    group = await full_group(stage)
    readers = [*group.members, *[group.host] * MAX_CONNECTIONS_PER_PLAYER]
    streams = [reader.call("groupStream", id=group.view["id"]) for reader in readers]
    changes = [group.call("renameGroup", name=f"Club {number}") for number in range(120)]
    return Load([*streams, *changes], seconds=3)


async def group_match_stream(stage: Stage) -> Load:
    """Every member watches one match, which changes as fast as it can."""
    group = await full_group(stage, rounds=0)
    match = await stage.do(group.call("createGroupMatch", game="morpion", players=group.player_ids[:2]))
    readers = [*group.members, *[group.host] * MAX_CONNECTIONS_PER_PLAYER]
    streams = [
        each.call("groupMatchStream", groupId=group.view["id"], matchId=match["id"]) for each in readers
    ]
    changes = [
        each.call("react", matchId=match["id"], phrase="hello") for each in (group.host, group.members[0])
    ]
    return Load([*streams, *changes * MAX_REACTIONS])


def _every_first_seat(group: FullGroup) -> list[Call]:
    """Its bot then has to move."""
    return [
        group.call(
            "giveSeatToBot", matchId=each["id"], playerId=each["players"][0]["playerId"], level="master"
        )
        for each in group.view["matches"]
    ]


GROUP_SCENARIOS: dict[str, Scenario] = {
    "myGroups": my_groups,
    "createGroup": by_newcomer("createGroup", name="Club"),
    "groupInvitation": in_full_group(
        lambda group: [
            group.host.call("groupInvitation", code=group.view["code"]),
            VISITOR.call("groupInvitation", code=group.view["code"]),
        ]
    ),
    "joinGroup": in_full_group(lambda group: [group.host.call("joinGroup", code=group.view["code"])]),
    "group": in_full_group(lambda group: [group.host.call("group", id=group.view["id"])]),
    "deleteGroup": in_full_group(lambda group: [group.host.call("deleteGroup", id=group.view["id"])]),
    "renameGroup": by_host("renameGroup", name="CM2"),
    "renewGroupCode": by_host("renewGroupCode"),
    "leaveGroup": by_host("leaveGroup"),
    "removeGroupMember": about_each_member("removeGroupMember"),
    "readmitGroupMember": about_each_member("readmitGroupMember"),
    "setGroupRole": about_each_member("setGroupRole", role="organiser"),
    "setGroupPlaying": by_host("setGroupPlaying", isPlaying=False),
    "voteInGroup": by_host("voteInGroup", game="donjon"),
    "pickGroupGame": by_host("pickGroupGame", game="donjon"),
    "startGroupRound": start_group_round,
    "startGroupEvening": by_host("startGroupEvening"),
    "createGroupMatch": in_full_group(
        lambda group: [
            group.call("createGroupMatch", game="morpion", players=[each.id, group.host.id])
            for each in group.members
        ]
    ),
    "challengeInGroup": in_full_group(
        lambda group: [
            group.call("challengeInGroup", game="morpion", opponent=each.id) for each in group.members
        ]
    ),
    "groupMatch": about_each_match("groupMatch"),
    "giveSeatToBot": in_full_group(_every_first_seat),
    "callOffGroupMatch": about_each_match("callOffGroupMatch"),
    "groupStream": group_stream,
    "groupMatchStream": group_match_stream,
}
