"""The host's figures as metrics. A count may outlast a scrape, so it has a thread of its own."""

import asyncio
import contextlib
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from datetime import datetime

from prometheus_client.core import GaugeMetricFamily, Metric

from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.common.services import Services
from ardoise_service.model.refusals import Unavailable
from ardoise_service.moderation.figures import Figures, read_figures
from ardoise_service.wiring.services import create_services

WAIT_SECONDS = 2
"""After this, a scrape gets the figures of the one before."""


class FigureMetrics:
    def __init__(self, redis_url: str) -> None:
        self._redis_url = redis_url
        self._lock = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._services: Services | None = None
        self._reading: Future[None] | None = None
        self._figures: Figures | None = None

    def describe(self) -> list[Metric]:
        """Without this, registering would count everything to learn the names."""
        return []

    def collect(self) -> Iterator[Metric]:
        with contextlib.suppress(TimeoutError):
            self._start_reading().result(WAIT_SECONDS)
        if figures := self._figures:
            yield from _metrics_of(figures)

    def _start_reading(self) -> Future[None]:
        with self._lock:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=self._loop.run_forever, name="figures", daemon=True).start()
            if self._reading is None or self._reading.done():
                self._reading = asyncio.run_coroutine_threadsafe(self._read(), self._loop)
            return self._reading

    async def _read(self) -> None:
        self._services = self._services or create_services(self._redis_url)
        try:
            await self._services.clock.read()
            self._figures = await read_figures(self._services, COMMAND_CALLER, days=2)
        except Unavailable:
            self._figures = None


def _metrics_of(figures: Figures) -> Iterator[Metric]:
    yield GaugeMetricFamily("ardoise_players", "Accounts.", figures.players)
    yield GaugeMetricFamily("ardoise_banned_players", "Accounts that are banned.", figures.banned_players)
    yield GaugeMetricFamily("ardoise_open_reports", "Reports that wait for the host.", figures.open_reports)
    yield GaugeMetricFamily("ardoise_waiting_bots", "Bots that wait for approval.", figures.waiting_bots)

    *_, yesterday, today = 0, *(active.players for active in figures.active_by_day)
    active = GaugeMetricFamily("ardoise_active_players", "Players who came on a day, in UTC.", labels=["day"])
    active.add_metric(["today"], today)
    active.add_metric(["yesterday"], yesterday)
    yield active

    matches = GaugeMetricFamily("ardoise_matches", "Stored matches.", labels=["game", "status"])
    for each in figures.matches_by_game:
        matches.add_metric([each.game, "waiting"], each.waiting)
        matches.add_metric([each.game, "playing"], each.in_play)
        matches.add_metric([each.game, "finished"], each.finished)
    yield matches
    yield GaugeMetricFamily("ardoise_archived_matches", "Matches in the archive.", figures.matches_archived)
    yield GaugeMetricFamily(
        "ardoise_counted_timestamp_seconds",
        "When the players and matches were counted.",
        datetime.fromisoformat(figures.counted_at).timestamp(),
    )
