"""The keys of one group: its hash, its code and its players' lists. This is a stored format."""

import json
import random
from collections.abc import Mapping
from dataclasses import astuple

from ardoise_core.engine.codec import decode, encode
from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.durations import SECOND
from ardoise_service.model.effects import CountGroupResult
from ardoise_service.model.group_scores import GroupScore
from ardoise_service.model.groups import (
    CODE_LIFETIME,
    IDLE_GROUP_LIFETIME,
    MAX_GROUPS_PER_PLAYER,
    Group,
    StoredGroup,
    group_expiry_job,
)
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.tournaments.state import deletion_job
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import EVEN_IF_FULL, Command
from ardoise_service.store.job_schedule import cancel_command, schedule_command
from ardoise_service.store.tokens import expect_player


def score_fields(player: str) -> tuple[str, ...]:
    """In the order of `GroupScore`. The hash has them for each member, and for nobody else."""
    return f"played:{player}", f"wins:{player}", f"points:{player}"


def read_group(stored: Mapping[str, str]) -> StoredGroup:
    group = decode(Group, json.loads(stored["group"]))
    return StoredGroup(
        group=group,
        revision=int(stored["revision"]),
        version=int(stored["version"]),
        scores={
            player: GroupScore(*(int(stored[field]) for field in score_fields(player)))
            for player in group.players
        },
        used_at=int(stored["usedAt"]),
        played_at=int(stored.get("playedAt", 0)),
    )


def save_commands(before: StoredGroup | None, group: Group, now: int) -> list[Command]:
    """They run only if the stored group is still `before`, and if each new member exists and has room."""
    key = keys.group(group.id)
    earlier = before.group if before else None
    # As for a match, the step is random, so that a revision that a failover lost is not used again.
    revision = (before.revision if before else 0) + 1 + random.getrandbits(32)
    commands: list[Command] = [
        ("EXPECT", key, "revision", before.revision if before else ""),
        ("HSET", key, "group", json_text(encode(group)), "revision", revision, "usedAt", now),
        ("HINCRBY", key, "version", 1),
        *_index_commands(earlier, group),
    ]
    old_players = set(earlier.players if earlier else ())
    for player in set(group.players) - old_players:
        commands += [expect_player(player), ("EXPECT_FEWER", keys.groups_of(player), MAX_GROUPS_PER_PLAYER)]
        commands += [("HSET", key, field, 0) for field in score_fields(player)]
    for player in old_players - set(group.players):
        commands += [("HDEL", key, *score_fields(player)), ("ZREM", keys.present_in(group.id), player)]
    if earlier is None:
        commands.append(schedule_command(group_expiry_job(group.id), now + IDLE_GROUP_LIFETIME, now))
    elif _memberships(earlier) - _memberships(group):
        commands.append(EVEN_IF_FULL)
    return commands


def played_command(group_id: str, wall: int) -> Command:
    return "HSET", keys.group(group_id), "playedAt", wall


def used_commands(group_id: str, now: int) -> list[Command]:
    """For a change that is stored beside the document. They do nothing for a group that is gone."""
    key = keys.group(group_id)
    return [("IF", key), ("HINCRBY", key, "version", 1), ("IF", key), ("HSET", key, "usedAt", now)]


def expect_group(stored: StoredGroup) -> Command:
    return "EXPECT", keys.group(stored.group.id), "revision", stored.revision


def delete_commands(stored: StoredGroup, now: int) -> list[Command]:
    group = stored.group
    return [
        EVEN_IF_FULL,
        expect_group(stored),
        ("DEL", keys.group(group.id)),
        ("DEL", keys.present_in(group.id)),
        ("DEL", keys.group_code(group.code)),
        cancel_command(group_expiry_job(group.id)),
        ("IF", keys.tournaments_in(group.id)),
        schedule_command(deletion_job(group.id), now, now),
        *(("ZREM", key, group.id) for key in _memberships(group)),
    ]


def restore_commands(fields: Mapping[str, str]) -> list[Command]:
    stored = read_group(fields)
    group = stored.group
    return [
        *(("HSET", keys.group(group.id), name, value) for name, value in fields.items()),
        *_index_commands(None, group),
        schedule_command(group_expiry_job(group.id), stored.expires_at, now=0),
    ]


def result_commands(result: CountGroupResult, now: int) -> list[Command]:
    """They do nothing for a group that is gone, or for a player who has left it."""
    key = keys.group(result.group)
    commands = used_commands(result.group, now)
    if result.scores:
        commands += [("IF", key), played_command(result.group, result.ended_at)]
    for player, score in result.scores.items():
        for field, gain in zip(score_fields(player), astuple(score), strict=True):
            commands += [("UNLESS", key, field, ""), ("HINCRBY", key, field, gain)]
    return commands


def group_topics(before: HostedMatch | None, after: HostedMatch) -> list[str]:
    """A match's group hears of its start, its end and its seats, and not of each move."""
    group_id = after.metadata.group
    is_news = group_id and (before is None or _outline(before) != _outline(after))
    return [group_id] if group_id and is_news else []


def _outline(match: HostedMatch) -> object:
    return match.status, [(each.player, each.name, match.has_left(n)) for n, each in enumerate(match.seats)]


def _memberships(group: Group) -> set[str]:
    """The keys of the players' lists that hold this group."""
    return {*map(keys.groups_of, group.players), *map(keys.removals_of, group.removed)}


def _index_commands(before: Group | None, after: Group) -> list[Command]:
    old, new = _memberships(before) if before else set(), _memberships(after)
    commands: list[Command] = [("ZREM", key, after.id) for key in old - new]
    commands += [("ZADD", key, after.created_at, after.id) for key in new - old]
    if before is None or before.code != after.code:
        commands.append(("SET", keys.group_code(after.code), after.id))
    if before and before.code != after.code:
        # Whoever still scans the old code is told that it has expired, and has made no wrong guess.
        commands.append(("EXPIRE", keys.group_code(before.code), CODE_LIFETIME // SECOND))
    return commands
