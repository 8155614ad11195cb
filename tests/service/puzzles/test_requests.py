"""How a request waits for a worker, and what it costs the other callers."""

import asyncio
import itertools

import pytest

from ardoise_core import Refusal
from ardoise_service.model.refusals import status_of
from ardoise_service.puzzles import attempts, replays, requests
from ardoise_service.store import keys
from ardoise_service.store.job_schedule import REVIEWS_QUEUE
from tests.support.group_scenes import code_of
from tests.support.in_process_service import until


def start_attempt(day, caller):
    service = day.service
    return service.loop.create_task(attempts.attempt_puzzle(service.services, caller, day.id, ()))


def finish(service, tasks):
    while not all(task.done() for task in tasks):
        service.advance()


def test_a_caller_has_one_job_at_a_time_even_after_hanging_up(service, day):
    hung_up = start_attempt(day, service.zoe)
    service.run(until(lambda: service.queued(REVIEWS_QUEUE)))
    hung_up.cancel()
    tasks = [start_attempt(day, caller) for caller in [service.zoe] * 5 + [service.max]]
    service.run(until(lambda: len(service.queued(REVIEWS_QUEUE)) > 1))
    assert len(service.redis.keys(keys.puzzle_request("*"))) == 2
    finish(service, tasks)
    assert not any(task.result().is_finished for task in tasks)


def test_the_workers_time_comes_out_of_the_callers_allowance(service, day, monkeypatch):
    eleven_seconds_each = itertools.count(step=11 * 10**9)
    monkeypatch.setattr(replays, "thread_time_ns", lambda: next(eleven_seconds_each))
    assert day.solve(service.zoe).is_solved
    assert code_of(day.solve, service.zoe) == "TOO_MANY_REQUESTS"
    assert day.solve(service.max).is_solved


def test_a_job_that_is_lost_with_its_worker_is_enqueued_again(service, day, monkeypatch):
    monkeypatch.setattr(requests, "ASK_AGAIN_SECONDS", 0.05)
    task = start_attempt(day, service.zoe)
    service.run(until(lambda: service.redis.lpop(f"rq:queue:{REVIEWS_QUEUE}")))
    finish(service, [task])
    assert task.result().legal_moves


def test_with_no_worker_the_caller_is_told_to_try_again_and_nothing_is_left(service, day, monkeypatch):
    monkeypatch.setattr(requests, "WAIT_SECONDS", 0.05)
    monkeypatch.setattr(requests, "ASK_AGAIN_SECONDS", 0.05)
    tasks = [start_attempt(day, service.zoe) for _ in range(3)]
    service.run(asyncio.wait(tasks))
    assert [task.exception().code for task in tasks] == ["PUZZLE_BUSY"] * 3
    service.advance()
    assert service.redis.keys(keys.puzzle_request("*")) == []


def test_a_fault_in_a_kind_is_logged_and_answered_at_once(service, day, monkeypatch, caplog):
    monkeypatch.setattr(replays, "replay", lambda puzzle, moves: 1 / 0)
    with pytest.raises(Refusal) as caught:
        day.solve(service.zoe)
    assert (caught.value.code, status_of(caught.value)) == ("INTERNAL_ERROR", 500)
    assert caught.value.sentence("fr")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
