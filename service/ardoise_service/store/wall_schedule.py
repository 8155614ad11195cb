"""Jobs that are due at a time of day. Unlike those of the main schedule, they are not moved by an outage.

The sweeper moves each to the main schedule when its time has come. One may be moved early, if it was put off
at that very moment, so its handler must look at the time itself.
"""

from redis.asyncio import Redis

from ardoise_service.model.jobs import Job
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.job_schedule import schedule_command


def schedule_by_wall_command(job: Job, wall: int) -> Command:
    return "ZADD", keys.DUE_BY_WALL, wall, job


def cancel_by_wall_command(job: Job) -> Command:
    return "ZREM", keys.DUE_BY_WALL, job


class WallSchedule:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def move_due_jobs(self, wall: int, now: int, limit: int) -> None:
        commands: list[Command] = []
        for text in await self._redis.zrangebyscore(keys.DUE_BY_WALL, "-inf", wall, 0, limit):
            job = Job.from_text(str(text))
            commands += [cancel_by_wall_command(job), schedule_command(job, now, now)]
        if commands:
            await self._writer.write(commands)
