"""The jobs that are due, and the RQ queues that carry them to the workers.

The schedule is a sorted set, written with the match, and it is the truth. A queue only makes a job prompt:
one that is lost with its worker, or never enqueued, is still in the set and is enqueued when its lease ends.
"""

import asyncio
import logging
from collections.abc import Collection, Iterable, Sequence

import redis
import redis.asyncio
from rq import Queue

from ardoise_service.model.durations import SECOND
from ardoise_service.model.jobs import AT_ONCE, Job, JobKind
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.fair_queue import FairQueue
from ardoise_service.store.job_owners import read_owners

logger = logging.getLogger(__name__)

LEASE = 4 * SECOND
"""The time that an enqueued job gets before it is due again. Running it twice does no harm."""
JOB_TIMEOUT_SECONDS = 60
BOT_TIMEOUT_SECONDS = 15
"""A bot that is still searching after this is interrupted, and plays any legal move."""
RQ_FUNCTION = "ardoise_workers.jobs.do_chore"
"""Stored in each queued job. The workers of every release must have a function of this name."""

BOTS_QUEUE = "ardoise-bots"
REVIEWS_QUEUE = "ardoise-reviews"
"""For all analysis: hints, puzzles and the pairing of tournaments too. The workers for bots take from it."""
QUICK_QUEUE = "ardoise-words"
"""For word checks, timeouts and every other job that is not slow."""
PUSHES_QUEUE = "ardoise-pushes"
QUEUES = BOTS_QUEUE, REVIEWS_QUEUE, QUICK_QUEUE, PUSHES_QUEUE
# A slow kind of job needs a line here. The others go to QUICK_QUEUE, and never wait behind a slow one.
_QUEUE_OF_SLOW_KIND: dict[str, str] = {
    JobKind.BOT_MOVE: BOTS_QUEUE,
    JobKind.HINT: REVIEWS_QUEUE,
    JobKind.REVIEW: REVIEWS_QUEUE,
    JobKind.PUZZLE: REVIEWS_QUEUE,
    JobKind.TOURNAMENT: REVIEWS_QUEUE,
    JobKind.TOURNAMENTS_DELETION: REVIEWS_QUEUE,
    JobKind.PUSH: PUSHES_QUEUE,
    JobKind.DIGEST: PUSHES_QUEUE,
    JobKind.LAST_CALL: PUSHES_QUEUE,
}

SCAN_SIZE = 1000
"""How many due jobs one call of the script looks at, so that it never holds Redis up for long."""

# Leases the due jobs of known kinds, which moves them out of the due range. The others stay at its start,
# so their count is the rank at which the next call goes on.
_CLAIM_SCRIPT = """
local now, lease_end = ARGV[1], ARGV[2]
local wanted, skipped, scan_size = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local is_known = {}
for index = 6, #ARGV do is_known[ARGV[index]] = true end

local due_count = redis.call('ZCOUNT', KEYS[1], '-inf', now)
local claimed = {}
if skipped < due_count then
    local last_rank = math.min(skipped + scan_size, due_count) - 1
    for _, job in ipairs(redis.call('ZRANGE', KEYS[1], skipped, last_rank)) do
        if #claimed == wanted then break end
        if is_known[string.match(job, '^[^_]*')] then
            redis.call('ZADD', KEYS[1], lease_end, job)
            claimed[#claimed + 1] = job
        else
            skipped = skipped + 1
        end
    end
end
return {claimed, skipped, due_count - skipped - #claimed}
"""


def schedule_command(job: Job, due: int, now: int) -> Command:
    # A job that starts at once is enqueued by its writer, so the sweeper need only see it if it is lost.
    return "ZADD", keys.DUE, now + LEASE if due == AT_ONCE else due, job


def cancel_command(job: Job) -> Command:
    return "ZREM", keys.DUE, job


def _queue_of(job: Job) -> str:
    return _QUEUE_OF_SLOW_KIND.get(job.kind, QUICK_QUEUE)


class JobSchedule:
    def __init__(self, client: redis.asyncio.Redis, blocking_client: redis.Redis) -> None:
        self._redis = client
        self._claim_script = client.register_script(_CLAIM_SCRIPT)
        self._blocking_redis = blocking_client

    async def enqueue(self, jobs: Iterable[Job], owner: str | None = None) -> None:
        """Owners take turns at the workers. With none given, the jobs of one kind share a turn."""
        try:
            for job in jobs:
                await asyncio.to_thread(self._enqueue_blocking, job, owner or str(job.kind))
        except redis.RedisError as error:
            logger.warning("A job could not be enqueued, and is left to the sweeper: %s", error)

    @or_unavailable
    async def claim(self, now: int, kinds: Collection[str], limit: int) -> list[Job]:
        """Up to `limit` due jobs of these kinds, each leased so that no other sweeper takes it too.

        Jobs of other kinds are left as they are, and do not count towards the limit.
        """
        jobs: list[Job] = []
        skipped = 0
        while True:
            arguments = [now, now + LEASE, limit - len(jobs), skipped, SCAN_SIZE]
            claimed, skipped, unseen = await self._claim_script([keys.DUE], [*arguments, *map(str, kinds)])
            jobs += map(Job.from_text, claimed)
            if len(jobs) == limit or unseen <= 0:
                return jobs

    @or_unavailable
    async def enqueue_unless_queued(self, jobs: Sequence[Job]) -> None:
        """For jobs from the schedule, most of which may only be waiting their turn."""
        async with self._redis.pipeline(transaction=False) as reads:
            for job in jobs:
                reads.lpos(Queue.redis_queue_namespace_prefix + _queue_of(job), str(job))
            places = await reads.execute()
        missing = [job for job, place in zip(jobs, places, strict=True) if place is None]
        for job, owner in zip(missing, await read_owners(self._redis, missing), strict=True):
            await self.enqueue([job], owner)

    @or_unavailable
    async def due_time(self, job: Job) -> float | None:
        """None if the job is not in the schedule."""
        return await self._redis.zscore(keys.DUE, str(job))

    @or_unavailable
    async def postpone(self, job: Job, until: int) -> None:
        """It does not bring back a job that has been cancelled."""
        await self._redis.zadd(keys.DUE, {str(job): until}, xx=True)

    @or_unavailable
    async def cancel(self, job: Job) -> None:
        await self._redis.zrem(keys.DUE, str(job))

    def _enqueue_blocking(self, job: Job, owner: str) -> None:
        timeout = BOT_TIMEOUT_SECONDS if job.kind == JobKind.BOT_MOVE else JOB_TIMEOUT_SECONDS
        FairQueue(_queue_of(job), self._blocking_redis, owner).enqueue_call(
            RQ_FUNCTION, args=(str(job),), job_id=str(job), timeout=timeout, result_ttl=0, failure_ttl=3600
        )
