"""The metrics that are read from Redis at each scrape. The API serves them, even if no worker is alive."""

import asyncio
from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from ardoise_service.model.refusals import Unavailable
from ardoise_service.store.backlog import Backlog, read_backlog
from ardoise_service.store.health import Health, read_health_at
from ardoise_service.store.move_counts import MoveCounts, read_move_counts

TIMEOUT_SECONDS = 4
"""Less than Prometheus gives a scrape, so that a Redis that hangs does not take the other metrics with it."""


class BacklogMetrics:
    def __init__(self, redis_url: str) -> None:
        self._redis_url = redis_url

    def describe(self) -> list[Metric]:
        """Without this, registering would read Redis to learn the names."""
        return []

    def collect(self) -> Iterator[Metric]:
        try:
            answer = asyncio.run(asyncio.wait_for(self._read(), TIMEOUT_SECONDS))
        except (Unavailable, TimeoutError):
            answer = None
        yield GaugeMetricFamily("ardoise_redis_up", "1 if Redis answered this scrape.", answer is not None)
        if answer is None:
            return
        health, backlog, move_counts = answer
        yield _automatic_moves(move_counts)
        yield GaugeMetricFamily("ardoise_redis_writable", "1 if Redis takes moves.", not health.write_refusal)
        yield GaugeMetricFamily(
            "ardoise_redis_may_publish", "1 if Redis lets its user announce changes.", health.may_publish
        )
        jobs = GaugeMetricFamily("ardoise_queue_jobs", "Jobs that wait for a worker.", labels=["queue"])
        age = GaugeMetricFamily("ardoise_queue_age_seconds", "The wait of the first job.", labels=["queue"])
        for name, queue in backlog.queues.items():
            jobs.add_metric([name], queue.count)
            age.add_metric([name], queue.seconds)
        yield from (jobs, age)
        yield GaugeMetricFamily(
            "ardoise_overdue_chores", "Work that is due, and that no sweeper took.", backlog.overdue.count
        )
        yield GaugeMetricFamily(
            "ardoise_overdue_seconds", "The wait of the most overdue chore.", backlog.overdue.seconds
        )
        if backlog.memory:
            used, most = backlog.memory
            yield GaugeMetricFamily("ardoise_redis_memory_bytes", "The memory that Redis uses.", used)
            yield GaugeMetricFamily("ardoise_redis_memory_limit_bytes", "Its maxmemory, or 0 for none.", most)

    async def _read(self) -> tuple[Health, Backlog, MoveCounts]:
        url = self._redis_url
        return await read_health_at(url), await read_backlog(url), await read_move_counts(url)


def _automatic_moves(counts: MoveCounts) -> Metric:
    moves = CounterMetricFamily(
        "ardoise_automatic_moves",
        "Moves played by bots, standing orders and timers.",
        labels=["game", "mover"],
    )
    for labels, count in counts.items():
        moves.add_metric(labels, count)
    return moves
