import pytest
from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer

from ardoise_service.model.jobs import Job, JobKind
from ardoise_service.store import keys
from ardoise_service.store.connection import connect_blocking
from ardoise_service.store.job_schedule import BOTS_QUEUE, LEASE, QUICK_QUEUE, SCAN_SIZE
from ardoise_service.wiring import job_handlers
from ardoise_workers import jobs
from tests.support.servers import eventually


def test_a_job_done_twice_plays_once_and_leaves_only_the_expiry_due(service):
    service.begin("morpion", ["bot:easy", "me"])
    (job,) = service.queued(BOTS_QUEUE)
    service.advance()
    service.play(service.zoe, service.view(service.zoe).legal_moves[0])
    service.run(job_handlers.run_job(service.services, Job.from_text(job)))
    assert service.view(service.zoe).version == 2
    service.advance()
    assert (service.view(service.zoe).version, service.scheduled_kinds()) == (3, ["expire"])


def test_a_lost_job_is_enqueued_again_when_its_lease_ends(service):
    service.begin("morpion", ["bot:easy", "me"])
    service.redis.delete(f"rq:queue:{BOTS_QUEUE}")
    service.advance(LEASE - 1)
    assert service.view(service.zoe).to_act == (0,)
    service.advance(1)
    assert service.view(service.zoe).to_act == (1,)


def test_a_job_that_still_waits_in_its_queue_is_not_added_again(service):
    service.begin("morpion", ["bot:easy", "me"])
    service.now += 10 * LEASE
    assert service.run(job_handlers.sweep(service.services)) == 1
    assert len(service.queued(BOTS_QUEUE)) == 1


def test_every_kind_of_job_has_a_handler():
    assert job_handlers.JOB_HANDLERS.keys() == set(JobKind)


def test_a_job_that_the_first_release_enqueued_still_runs(service, own_redis, monkeypatch):
    monkeypatch.setattr(jobs, "_loop_and_services", lambda: (service.loop, service.services))
    service.begin("morpion", ["bot:easy", "me"])
    text = f"think_{service.match_id}_0_1-0"
    with connect_blocking(own_redis.url) as redis:
        queue = Queue("ardoise-bots", connection=redis, serializer=JSONSerializer)
        (ours,) = queue.jobs
        assert (ours.func_name, list(ours.args)) == ("ardoise_workers.jobs.do_chore", [text])
        queue.empty()
        theirs = queue.enqueue_call("ardoise_workers.jobs.do_chore", (text,), job_id=text, result_ttl=0)
        SimpleWorker([queue], connection=redis, serializer=JSONSerializer).execute_job(theirs, queue)
    assert service.view(service.zoe).to_act == (1,)


@pytest.mark.parametrize("unknown_count", [1, job_handlers.SWEEP_SIZE, SCAN_SIZE, 5 * SCAN_SIZE + 1])
def test_jobs_of_an_unknown_kind_stay_as_they_are_and_hold_no_other_back(service, unknown_count):
    match_ids = []
    for seconds in (5, 7, 9):
        service.begin("morpion", seconds=seconds)
        match_ids.append(service.match_id)
    # They come due before, between and after the three timeouts.
    unknown = {f"archive_{number}": service.now + 1000 * (number % 10) for number in range(unknown_count)}
    unknown["with no underscore"] = 0
    service.redis.zadd(keys.DUE, unknown)
    service.advance(10_000)
    for match_id in match_ids:
        service.match_id = match_id
        assert service.view(service.zoe).reason == "TIMED_OUT"
    assert dict(service.redis.zrange(keys.DUE, 0, -1, withscores=True)) == unknown


def test_a_sweep_takes_a_full_batch_from_among_unknown_jobs_and_the_next_takes_the_rest(service):
    known_count = job_handlers.SWEEP_SIZE + 50
    service.redis.zadd(keys.DUE, {f"forget_{number}_0_0": 10 * number for number in range(known_count)})
    service.redis.zadd(keys.DUE, {f"archive_{number}": number for number in range(10 * known_count)})
    swept = [service.run(job_handlers.sweep(service.services)) for _ in range(3)]
    assert swept == [job_handlers.SWEEP_SIZE, 50, 0]
    assert len(set(service.queued(QUICK_QUEUE))) == known_count


def test_a_worker_leaves_an_unknown_job_and_a_newer_release_does_it_whatever_its_subject(
    service, monkeypatch, caplog
):
    job, done = Job("newkind", service.zoe.player), []
    service.redis.zadd(keys.DUE, {str(job): service.now})
    service.run(service.services.jobs.enqueue([job]))
    service.advance()
    assert "left for a newer release" in caplog.text
    assert service.scheduled_kinds() == ["newkind"]

    async def handle_new_kind(services, job):
        done.append(job.subject)
        await services.jobs.cancel(job)

    monkeypatch.setitem(job_handlers.JOB_HANDLERS, "newkind", handle_new_kind)
    service.advance()
    assert (done, service.scheduled_kinds()) == ([service.zoe.player], [])


@pytest.mark.exhaustive
def test_real_workers_and_their_sweeper_outlive_an_unknown_job(service, own_redis):
    service.begin("morpion", ["bot:easy", "me"])
    (bot_job,) = service.queued(BOTS_QUEUE)
    service.redis.delete(f"rq:queue:{BOTS_QUEUE}")
    service.redis.zadd(keys.DUE, {"archive_1": 1, bot_job: 2})
    service.run(service.services.jobs.enqueue([Job("archive", "1")]))
    with own_redis.worker() as workers:
        eventually(lambda: service.view(service.zoe).to_act == (1,))
        eventually(lambda: "left for a newer release" in workers.output)
    assert "Traceback" not in workers.output
    assert service.redis.zscore(keys.DUE, "archive_1") == 1
