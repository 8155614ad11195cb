import os
import time

import pytest

from ardoise_service.runtime.processes.worker_count import automatic_api_process_count, default_worker_count
from ardoise_service.runtime.processes.worker_pool import WorkerPool
from tests.support.servers import Command

GIB = 2**30
V1 = "4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n1:name=systemd:/"


def pretend_machine(monkeypatch, cores, gib):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(cores)), raising=False)
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": int(gib * GIB) // 4096, "SC_PAGE_SIZE": 4096}.get)


@pytest.mark.parametrize(
    ("cores", "gib", "cgroups", "files", "count"),
    [
        (4, 16, None, {}, 4),
        (64, 16, None, {}, 8),
        (4, 0.75, None, {}, 2),
        (4, 0.25, None, {}, 1),
        (6, 16, "0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 6),
        (6, 16, "0::/", {"cpu.max": "250000 100000"}, 3),
        (6, 16, "0::/", {"cpu.max": "10000 100000"}, 1),
        (6, 16, "0::/", {"memory.max": GIB}, 4),
        (6, 16, "0::/a/b", {"a/b/cpu.max": "400000 100000", "a/cpu.max": "200000 100000"}, 2),
        (6, 16, V1, {"cpu,cpuacct/cpu.cfs_quota_us": -1, "cpu,cpuacct/cpu.cfs_period_us": 100}, 6),
        (6, 16, V1, {"cpu,cpuacct/cpu.cfs_quota_us": 200, "cpu,cpuacct/cpu.cfs_period_us": 100}, 2),
        (6, 16, V1, {"memory/memory.limit_in_bytes": GIB}, 4),
    ],
)
def test_the_default_is_a_worker_for_each_usable_core_within_the_memory(
    tmp_path, monkeypatch, cores, gib, cgroups, files, count
):
    pretend_machine(monkeypatch, cores, gib)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | ({"proc/self/cgroup": cgroups} if cgroups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert default_worker_count(tmp_path) == count


@pytest.mark.parametrize(("cores", "gib", "count"), [(4, 16, 4), (12, 16, 12), (4, 1, 2), (4, 0.25, 1)])
def test_auto_is_an_api_process_for_each_core_within_the_memory(tmp_path, monkeypatch, cores, gib, count):
    pretend_machine(monkeypatch, cores, gib)
    assert automatic_api_process_count(tmp_path) == count


@pytest.mark.exhaustive
def test_the_worker_command_starts_that_many(own_redis):
    with Command("worker", "--redis-url", own_redis.url, environment={"ARDOISE_WORKERS": ""}) as command:
        assert len(command.children("ardoise_workers bots")) == default_worker_count()


def test_a_jump_of_the_hosts_clock_makes_no_worker_look_stuck(monkeypatch):
    pool = WorkerPool(1, "unix:///nowhere")
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert list(pool.liveness_faults()) == []
