"""Metrics of requests. No label's value comes from a client, so the number of series is bounded."""

import sys
from functools import cache

from prometheus_client import Gauge, Histogram, disable_created_metrics

from ardoise_service.matches.metrics import LATENCY_BUCKETS

disable_created_metrics()  # type: ignore[no-untyped-call]

_REQUESTS = Histogram(
    "ardoise_request_seconds",
    "Time until an HTTP answer begins, or a query or a mutation on a WebSocket has its result.",
    ["method", "route", "status"],
    buckets=LATENCY_BUCKETS,
)
_STREAMS = Gauge("ardoise_open_streams", "Open WebSockets and event streams.", ["kind"])
OPEN_WEBSOCKETS = _STREAMS.labels("websocket")
OPEN_EVENT_STREAMS = _STREAMS.labels("events")

Gauge("ardoise_python_blocks", "Blocks of memory that Python holds in use.").set_function(
    sys.getallocatedblocks
)

# Finding a series by its labels costs more than counting in it.
_request_series = cache(_REQUESTS.labels)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    _request_series(method, route, status).observe(seconds)
