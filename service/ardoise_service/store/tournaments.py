"""Loading and writing tournaments. A change to one is announced as a change to its group."""

from collections.abc import Mapping, Sequence
from typing import Any

from redis.asyncio import Redis

from ardoise_service.long_work import run_in_thread
from ardoise_service.model.effects import Change, ClaimIdempotencyKey
from ardoise_service.model.groups import StoredGroup
from ardoise_service.model.jobs import Job
from ardoise_service.model.tournaments.state import StoredTournament, Tournament, advancing_job
from ardoise_service.store import keys, stored_group
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.groups import new_match_commands
from ardoise_service.store.idempotency import claim_key_commands
from ardoise_service.store.job_schedule import cancel_command, schedule_command
from ardoise_service.store.stored_tournament import (
    OUTLINE_FIELD,
    delete_commands,
    expect_unchanged,
    read_outline,
    read_tournament,
    save_commands,
)


class TournamentStore:
    """Each write answers False, and changes nothing, if another came first."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def load(self, tournament_id: str) -> StoredTournament | None:
        fields: Mapping[Any, Any] = await self._redis.hgetall(keys.tournament(tournament_id))
        return await run_in_thread(read_tournament, fields) if fields else None

    @or_unavailable
    async def outlines(self, tournament_ids: Sequence[str]) -> list[Tournament]:
        """Without their rounds, so never to be written back. One that does not exist is left out."""
        async with self._redis.pipeline(transaction=False) as reads:
            for tournament_id in tournament_ids:
                reads.hget(keys.tournament(tournament_id), OUTLINE_FIELD)
            texts = await reads.execute()
        return await run_in_thread(lambda: [read_outline(text) for text in texts if text])

    @or_unavailable
    async def ids_in(self, group_id: str) -> list[str]:
        """Newest first."""
        return list(map(str, await self._redis.zrange(keys.tournaments_in(group_id), 0, -1, desc=True)))

    @or_unavailable
    async def ids_of(self, player: str) -> list[str]:
        """Those that this player has entered, newest first."""
        return list(map(str, await self._redis.zrange(keys.tournaments_of(player), 0, -1, desc=True)))

    @or_unavailable
    async def create(
        self, new: Tournament, group: StoredGroup, others: int, claim: ClaimIdempotencyKey | None, now: int
    ) -> bool:
        """`others` is how many tournaments the group was seen to have."""
        commands = save_commands(None, new) + (claim_key_commands(claim) if claim else [])
        commands += [
            stored_group.expect_group(group),
            ("EXPECT_FEWER", keys.tournaments_in(new.group), others + 1),
        ]
        return await self._write(new, commands, now)

    @or_unavailable
    async def save(self, before: StoredTournament, after: Tournament, now: int, job_due: int | None) -> bool:
        """With `job_due`, the job that moves the tournament on is scheduled in the same write."""
        commands = save_commands(before, after)
        if job_due is not None:
            commands.append(schedule_command(advancing_job(after.id), job_due, now))
        return await self._write(after, commands, now)

    @or_unavailable
    async def save_with_matches(
        self,
        before: StoredTournament,
        after: Tournament,
        matches: Sequence[Change],
        group: StoredGroup,
        now: int,
        wall: int,
    ) -> bool:
        """`group` is the group as it is to stay, so that nobody is seated who has just been removed."""

        def build_commands() -> list[Command]:
            of_matches = [command for new in matches for command in new_match_commands(new, now)]
            return [*save_commands(before, after), *of_matches]

        commands = [*await run_in_thread(build_commands), stored_group.expect_group(group)]
        if matches:
            commands.append(stored_group.played_command(after.group, wall))
            if (with_new_evening := group.ready_to_play(wall)) is not group.group:
                commands += stored_group.save_commands(group, with_new_evening, now)
        seated = [player for new in matches for player in new.match.players.values()]
        return await self._write(after, commands, now, seated)

    @or_unavailable
    async def finish_job(self, seen: StoredTournament, job: Job) -> bool:
        """The job stays in the schedule if a match has ended since the tournament was read."""
        return await self._writer.write([expect_unchanged(seen), cancel_command(job)])

    @or_unavailable
    async def delete(self, stored: StoredTournament, now: int) -> bool:
        return await self._write(stored.tournament, delete_commands(stored), now)

    async def _write(
        self, tournament: Tournament, commands: list[Command], now: int, players: Sequence[str] = ()
    ) -> bool:
        commands = commands + stored_group.used_commands(tournament.group, now)
        return await self._writer.write(commands, [tournament.group, *players])
