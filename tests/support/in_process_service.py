"""The use cases in this process, on a real Redis, with a clock that the test moves."""

import asyncio

import pytest

from ardoise_core import Refusal
from ardoise_service.accounts import register
from ardoise_service.common.callers import Caller, identify
from ardoise_service.common.settings import Settings
from ardoise_service.matches import create, join, moves, watch
from ardoise_service.matches.create import SeatChoice
from ardoise_service.model.jobs import Job
from ardoise_service.store import keys
from ardoise_service.store.backup import BackupStore
from ardoise_service.store.job_schedule import BOTS_QUEUE, PUSHES_QUEUE, QUICK_QUEUE, REVIEWS_QUEUE
from ardoise_service.wiring import job_handlers
from ardoise_service.wiring.services import create_services

START = 1_800_000_000_000
"""2027-01-15T08:00:00Z."""


async def until(condition):
    """Like `eventually`, inside an event loop. The limit only keeps a broken test from hanging."""
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class InProcessService:
    """It has two players, `zoe` and `max`. Its shortcuts act on the match that was last begun."""

    def __init__(self, redis, runner, **settings):
        self.redis = redis.client
        self.run = runner.run
        self.loop = runner.get_loop()
        self.now = START
        settings = Settings(**{"push_services": ("http://127.0.0.1:*",)} | settings)
        self.services = create_services(redis.url, lambda: self.now, settings)
        self.match_id = None
        self.tokens = {}
        self.zoe = self.new_player("Zoé")
        self.max = self.new_player("Max")

    def new_player(self, name, **named):
        token = self.run(register.create_player(self.services, Caller(None, "en"), name, **named)).token
        caller = self.run(identify(self.services, f"Bearer {token}", "en"))
        self.tokens[caller] = token
        return caller

    def do(self, use_case, caller, *arguments, **named):
        return self.run(use_case(self.services, caller, *arguments, **named))

    def do_with_workers(self, use_case, caller, *arguments):
        """For a use case that waits for a job, as a hint does."""
        request = self.loop.create_task(use_case(self.services, caller, *arguments))
        # Most requests need no job, and a sweep costs more than they do.
        self.run(asyncio.wait([request], timeout=0.02))
        while not request.done():
            self.advance()
        return request.result()

    def begin(self, game, seats=("me", "open"), seconds=None, terms=None, **options):
        """Zoé creates a match, and Max takes its first open seat."""
        seats = tuple(map(SeatChoice, seats))
        match = self.do(create.create_match, self.zoe, game, seats, options, seconds, **terms or {})
        self.match_id = match.id
        if match.code:
            self.do(join.join_match, self.max, match.code)

    def play(self, caller, text, **named):
        return self.do(moves.play_move, caller, self.match_id, text, **named)

    def refusal_code(self, caller, text, **named):
        with pytest.raises(Refusal) as caught:
            self.play(caller, text, **named)
        return caught.value.code

    def view(self, caller):
        return self.do(watch.get_match, caller, self.match_id)

    def queued(self, queue):
        return self.redis.lrange(f"rq:queue:{queue}", 0, -1)

    def scheduled_kinds(self):
        return [Job.from_text(text).kind for text in self.redis.zrange(keys.DUE, 0, -1)]

    def advance(self, milliseconds=0):
        """Let time pass, sweep, and do every job that is queued."""
        self.now += milliseconds
        self.run(job_handlers.sweep(self.services))
        queues = [f"rq:queue:{queue}" for queue in (QUICK_QUEUE, BOTS_QUEUE, REVIEWS_QUEUE, PUSHES_QUEUE)]
        while job := next(filter(None, map(self.redis.lpop, queues)), None):
            self.run(job_handlers.run_job(self.services, Job.from_text(job)))

    def back_up_and_restore(self):
        async def copy():
            store = BackupStore(self.services._redis, self.services.archive)
            items = [item async for item in store.items()]
            await store.clear()
            await store.restore(items)

        self.run(copy())
