"""Loading and writing groups, and who is present in each. A group's topic in the change feed is its id."""

from collections.abc import Sequence

from redis.asyncio import Redis

from ardoise_service.model.durations import SECOND
from ardoise_service.model.effects import Change
from ardoise_service.model.groups import GroupChange, StoredGroup
from ardoise_service.model.jobs import AT_ONCE
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.effects import effect_commands
from ardoise_service.store.idempotency import claim_key_commands
from ardoise_service.store.job_schedule import schedule_command
from ardoise_service.store.match_indexes import index_commands, match_id_in
from ardoise_service.store.matches import CODE_RESERVATION_SECONDS
from ardoise_service.store.stored_group import (
    delete_commands,
    played_command,
    read_group,
    save_commands,
    score_fields,
)
from ardoise_service.store.stored_match import match_commands, next_revision


class GroupStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    async def load(self, group_id: str) -> StoredGroup | None:
        return next(iter(await self.load_many([group_id])), None)

    @or_unavailable
    async def load_many(self, group_ids: Sequence[str]) -> list[StoredGroup]:
        """One that does not exist is left out."""
        async with self._redis.pipeline(transaction=False) as reads:
            for group_id in group_ids:
                reads.hgetall(keys.group(group_id))
            return [read_group(stored) for stored in await reads.execute() if stored]

    @or_unavailable
    async def has_member(self, group_id: str, player: str) -> bool:
        return bool(await self._redis.hexists(keys.group(group_id), score_fields(player)[0]))

    @or_unavailable
    async def members_among(self, group_id: str, players: Sequence[str]) -> set[str]:
        fields = [score_fields(player)[0] for player in players]
        found = await self._redis.hmget(keys.group(group_id), fields)
        return {player for player, value in zip(players, found, strict=True) if value is not None}

    async def ids_of(self, player: str) -> list[str]:
        """The groups of which this player is a member."""
        return await self._members_of(keys.groups_of(player))

    async def ids_that_removed(self, player: str) -> list[str]:
        return await self._members_of(keys.removals_of(player))

    async def unfinished_match_ids(self, group_id: str) -> list[str]:
        return list(map(match_id_in, await self._members_of(keys.matches_in(group_id))))

    @or_unavailable
    async def _members_of(self, key: str) -> list[str]:
        return list(map(str, await self._redis.zrange(key, 0, -1)))

    @or_unavailable
    async def reserve_code(self, code: str, group_id: str) -> bool:
        """Hold a code that is about to be written with its group. False if it is taken."""
        key = keys.group_code(code)
        return bool(await self._redis.set(key, group_id, nx=True, ex=CODE_RESERVATION_SECONDS))

    @or_unavailable
    async def id_for_code(self, code: str) -> str | None:
        """Also for a code that has expired, or was renewed lately."""
        group_id = await self._redis.get(keys.group_code(code))
        return None if group_id is None else str(group_id)

    @or_unavailable
    async def write(self, before: StoredGroup | None, change: GroupChange, now: int, wall: int) -> bool:
        """False if another change came first, or if a condition of one of its new matches fails."""
        if change.group is None:
            assert before
            return await self._writer.write(delete_commands(before, now), [before.group.id])
        commands = save_commands(before, change.group, now)
        commands += [schedule_command(job, AT_ONCE, now) for job in change.jobs]
        topics = [change.group.id]
        if change.claim:
            commands += claim_key_commands(change.claim)
        if change.new_matches:
            commands.append(played_command(change.group.id, wall))
        for new in change.new_matches:
            commands += new_match_commands(new, now)
            topics += filter(None, (holder.player_or_invitee for holder in new.match.seats))
        return await self._writer.write(commands, topics)

    @or_unavailable
    async def announce(self, group_ids: Sequence[str]) -> None:
        """Wake these groups' streams, for a change that is stored elsewhere."""
        if group_ids:
            await self._writer.write([], group_ids)

    @or_unavailable
    async def present_in(self, group_id: str, wall: int) -> set[str]:
        return set(map(str, await self._redis.zrangebyscore(keys.present_in(group_id), f"({wall}", "+inf")))

    @or_unavailable
    async def note_presence(self, group_id: str, player: str | None, wall: int, duration: int) -> None:
        """Count a player as present for a while, and forget those who no longer are. With None, only that."""
        key = keys.present_in(group_id)
        async with self._redis.pipeline(transaction=False) as writes:
            writes.zremrangebyscore(key, "-inf", wall)
            if player:
                writes.zadd(key, {player: wall + duration})
            writes.expire(key, 2 * duration // SECOND)
            *gone_and_come, _ = await writes.execute()
        if any(gone_and_come):
            await self.announce([group_id])


def new_match_commands(change: Change, now: int) -> list[Command]:
    match = change.match.with_revision(next_revision(None))
    commands = match_commands(None, match, change.entries) + index_commands(None, match)
    return commands + [
        command for effect in change.effects for command in effect_commands(effect, match, now)
    ]
