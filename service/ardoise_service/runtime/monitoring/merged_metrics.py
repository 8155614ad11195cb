"""The metrics of several API processes, as one page.

Each series gets the label `process`. A sum would fall when one process restarts, which `rate` would misread.
"""

import contextlib
import http.client
import socket
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.parser import text_string_to_metric_families

TIMEOUT_SECONDS = 2
"""With the waits for Redis and for the figures, it is less than Prometheus gives a scrape."""


class MergedMetrics:
    def __init__(self, listeners: Sequence[socket.socket]) -> None:
        """Each process serves its own metrics on one of these."""
        self._listeners = listeners

    def collect(self) -> Iterator[Metric]:
        with ThreadPoolExecutor(len(self._listeners)) as threads:
            pages = list(threads.map(_scrape, self._listeners))
        is_up = GaugeMetricFamily("ardoise_api_up", "1 if it answered this scrape.", labels=["process"])
        merged: dict[str, Metric] = {}
        for number, page in enumerate(pages, start=1):
            is_up.add_metric([str(number)], page is not None)
            for family in text_string_to_metric_families(page or ""):
                whole = merged.setdefault(family.name, Metric(family.name, family.documentation, family.type))
                for sample in family.samples:
                    whole.add_sample(sample.name, {**sample.labels, "process": str(number)}, sample.value)
        yield is_up
        yield from merged.values()


def _scrape(listener: socket.socket) -> str | None:
    host, port = listener.getsockname()
    with contextlib.closing(http.client.HTTPConnection(host, port, timeout=TIMEOUT_SECONDS)) as connection:
        try:
            connection.request("GET", "/metrics")
            return connection.getresponse().read().decode()
        except (OSError, http.client.HTTPException):
            return None
