"""The API's side: asking a worker about a puzzle, and waiting for the answer.

A caller has one question with the workers at a time, and the worker's CPU time comes out of their allowance.
"""

import asyncio
import contextlib
import json
from dataclasses import replace
from weakref import WeakValueDictionary

from ardoise_core import Refusal, games
from ardoise_core.engine.codec import decode, encode
from ardoise_core.engine.sentences import phrasebook
from ardoise_core.puzzles.ids import read_id
from ardoise_service.common.callers import Caller
from ardoise_service.common.rate_limits import count_cpu_time, require_cpu_time_left
from ardoise_service.common.services import Services
from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.ids import new_id
from ardoise_service.model.jobs import Job, JobKind
from ardoise_service.model.refusals import StoredRefusal, Unavailable
from ardoise_service.puzzles.replays import Answer, Question
from ardoise_service.sentences import SENTENCES_PACKAGE
from ardoise_service.shielding import shielded

WAIT_SECONDS = 25
"""For the caller's earlier questions, and then again for the worker."""
ASK_AGAIN_SECONDS = 5
"""A job is enqueued again after this, since its worker may have died."""

_queues = WeakValueDictionary[str, asyncio.Lock]()
"""By player or address."""


async def ask_worker(services: Services, caller: Caller, question: Question) -> Answer:
    """It raises the worker's refusal, if there is one."""
    queue = _queues.setdefault(caller.player or caller.address, asyncio.Lock())

    async def ask_and_charge() -> Answer:
        try:
            require_cpu_time_left(services, caller)
            answer = await _ask(services, question, owner=caller.player or caller.address)
            await count_cpu_time(services, caller, answer.cpu_microseconds / 1e6)
            return answer
        finally:
            queue.release()

    try:
        async with asyncio.timeout(WAIT_SECONDS):
            await queue.acquire()
    except TimeoutError:
        raise Unavailable("PUZZLE_BUSY") from None
    # A job cannot be stopped. So a caller who hangs up keeps their place until it ends, and pays for it.
    answer = await shielded(ask_and_charge())
    game = games.load(read_id(question.puzzle_id).game)
    if answer.refusal:
        raise _refusal_of(answer.refusal, game.package)
    return _with_typed_boards(answer, game.view_type)


async def _ask(services: Services, question: Question, owner: str) -> Answer:
    requests, request_id = services.puzzle_requests, new_id()
    await requests.add(request_id, json_text(encode(question)))
    try:
        for _ in range(round(WAIT_SECONDS / ASK_AGAIN_SECONDS)):
            await services.jobs.enqueue([Job(JobKind.PUZZLE, request_id)], owner)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(ASK_AGAIN_SECONDS):
                    return await _wait_for_answer(services, request_id)
        raise Unavailable("PUZZLE_BUSY")
    finally:
        with contextlib.suppress(Unavailable):
            await requests.remove(request_id)


async def _wait_for_answer(services: Services, request_id: str) -> Answer:
    with services.changes.listen(request_id) as listener:
        while not services.changes.is_closed:
            listener.take()
            if text := await services.puzzle_requests.answer(request_id):
                answer: Answer = decode(Answer, json.loads(text))
                return answer
            await listener.wait()
    raise Unavailable("PUZZLE_BUSY")


def _refusal_of(stored: StoredRefusal, game_package: str) -> Refusal:
    refusal = stored.as_refusal(game_package)
    refusal.package = game_package if stored.code in phrasebook(game_package) else SENTENCES_PACKAGE
    return refusal


def _with_typed_boards(answer: Answer, view_type: type) -> Answer:
    """GraphQL tells one game's board from another's by its class."""
    puzzle, attempt = answer.puzzle, answer.attempt
    if puzzle:
        puzzle = replace(puzzle, view=decode(view_type, puzzle.view))
    if attempt:
        passing: tuple[object, ...] = tuple(decode(view_type, view) for view in attempt.passing_views)
        attempt = replace(attempt, view=decode(view_type, attempt.view), passing_views=passing)
    return replace(answer, puzzle=puzzle, attempt=attempt)
