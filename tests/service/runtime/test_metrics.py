"""Metrics and health probes."""

import re
import time

import pytest

from ardoise_service.runtime.processes import worker_pool
from ardoise_service.store import keys
from ardoise_service.store.job_schedule import BOTS_QUEUE
from tests.support.clients import Graphql, Rest, following, http_client, seated
from tests.support.metrics import metrics_client_of, scrape_metrics
from tests.support.servers import Server, eventually


@pytest.mark.exhaustive
def test_metrics_count_moves_and_streams_and_are_not_on_the_public_port(tmp_path):
    with Server(tmp_path, "--metrics-port", 0, "--workers", 0) as server:
        metrics = metrics_client_of(server)
        zoe, max_ = Rest(server.url), Graphql(server.url)
        match = seated(zoe, max_, "morpion")
        with (
            following(max_, match) as stream,
            http_client(server.url).stream(
                "GET", f"/api/v1/matches/{match['id']}/stream", headers=zoe.http.headers
            ),
        ):
            next(stream)
            zoe.play(match, "A1", key="k")
            zoe.play(match, "A1", key="k")
            max_.play(match, "B1")
            found = scrape_metrics(metrics)
        assert found["ardoise_move_seconds_count", "morpion"] == 2
        assert 0 < found["ardoise_move_seconds_sum", "morpion"] < 60
        assert found["ardoise_request_seconds_count", "POST", "/api/v1/matches/{matchId}/moves", "200"] == 2
        streams = [("ardoise_open_streams", kind) for kind in ("websocket", "events")]
        assert [found[each] for each in streams] == [1, 1]
        eventually(lambda: not any(map(scrape_metrics(metrics).get, streams)))

        for number in range(5):
            zoe.http.get(f"/api/nowhere-{number}")
            zoe.http.request("PROPFIND" if number % 2 else "MKCOL", f"/api/v1/matches/{number}")
        assert scrape_metrics(metrics)["ardoise_request_seconds_count", "GET", "other", "404"] == 5
        assert not re.search(f"nowhere|PROPFIND|MKCOL|{match['id']}", metrics.get("/metrics").text)
        assert "ardoise_move" not in zoe.http.get("/metrics").text
        assert metrics.get("/").status_code == 404


@pytest.mark.exhaustive
def test_metrics_show_work_that_waits_and_a_redis_that_is_away(own_redis):
    with own_redis.api(ARDOISE_METRICS_PORT="0") as api:
        metrics, zoe = metrics_client_of(api), Rest(api.url)
        waits = [("ardoise_queue_jobs", BOTS_QUEUE), ("ardoise_queue_age_seconds", BOTS_QUEUE)]
        waits += [("ardoise_overdue_chores",), ("ardoise_overdue_seconds",)]
        assert [scrape_metrics(metrics)[each] for each in waits] == [0, 0, 0, 0]

        began = time.time()
        zoe.create("morpion", ["bot:easy", "me"])
        (job_id,) = own_redis.client.lrange(f"rq:queue:{BOTS_QUEUE}", 0, -1)
        own_redis.client.zincrby(keys.DUE, -104_000, job_id)
        jobs, age, overdue, lateness = map(scrape_metrics(metrics).get, waits)
        assert (jobs, overdue) == (1, 1)
        assert 0 < age < time.time() - began + 1
        assert 99 < lateness < 101 + time.time() - began

        with own_redis.worker(ARDOISE_METRICS_PORT="0") as worker:
            eventually(lambda: not any(map(scrape_metrics(metrics).get, waits)))
            eventually(
                lambda: scrape_metrics(metrics)["ardoise_automatic_moves_total", "morpion", "bot"] == 1
            )
            probe = metrics_client_of(worker)
            eventually(lambda: probe.get("/readyz").is_success)
            worker.children("pushes")[0].kill()
            eventually(lambda: scrape_metrics(probe)["ardoise_worker_restarts_total", "pushes"] == 1)
            assert scrape_metrics(probe)["ardoise_worker_restarts_total", "bots"] == 0

            own_redis.stop()
            assert scrape_metrics(metrics)["ardoise_redis_up",] == 0
            assert probe.get("/healthz").is_success
            own_redis.start()
            assert scrape_metrics(metrics)["ardoise_redis_up",] == 1


def test_a_worker_is_not_ready_before_its_first_heartbeat_and_not_alive_after_its_last(
    own_redis, monkeypatch
):
    pool = worker_pool.WorkerPool(1, own_redis.url)
    (sweeper,) = (child for child in pool.children if "sweeper" in child.name)
    assert (len(list(pool.readiness_faults())), list(pool.liveness_faults())) == (4, [])
    monkeypatch.setattr(worker_pool, "MAX_SILENCE_SECONDS", 0.5)
    sweeper.start()
    try:
        eventually(
            lambda: (
                "sweeper" not in "".join(pool.readiness_faults()) and len(list(pool.liveness_faults())) == 3
            )
        )
    finally:
        sweeper.process.kill()
        sweeper.process.communicate()
    eventually(lambda: "the worker (sweeper) has been silent for" in "".join(pool.liveness_faults()))
