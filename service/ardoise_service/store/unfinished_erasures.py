"""A backup taken during a deletion still names the player, but has neither their account nor the job."""

from collections.abc import Iterable

from redis.asyncio import Redis

from ardoise_service.model.account_jobs import erasure_job
from ardoise_service.model.groups import Group
from ardoise_service.model.metadata import MatchMetadata
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.job_schedule import schedule_command

_LONG_AGO = 1
"""A due time that has passed on any clock."""


class UnfinishedErasures:
    """A restore tells it of every player, group and match, and then has it schedule what is left to erase."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)
        self._with_account: set[str] = set()
        self._named: set[str] = set()

    def note_player(self, player: str, opponents_and_blocked: Iterable[str]) -> None:
        self._with_account.add(player)
        self._named.update(opponents_and_blocked)

    def note_group(self, group: Group) -> None:
        self._named.update(group.players, group.removed)

    def note_match(self, metadata: MatchMetadata) -> None:
        people = metadata.importer, *(holder.player_or_invitee for holder in metadata.seats)
        self._named.update(filter(None, people))

    def note_named(self, players: Iterable[str]) -> None:
        self._named.update(players)

    async def schedule(self) -> None:
        deleted = list(self._named - self._with_account)
        if not deleted:
            return
        # The job finds the opponents in the deleted player's own list, which the backup lacks.
        for player in self._with_account:
            moments = await self._redis.zmscore(keys.opponents_of(player), deleted)
            commands: list[Command] = [
                ("ZADD", keys.opponents_of(other), moment, player)
                for other, moment in zip(deleted, moments, strict=True)
                if moment is not None
            ]
            if commands:
                await self._writer.write(commands)
        await self._writer.write(
            [schedule_command(erasure_job(other), _LONG_AGO, now=0) for other in deleted]
        )
