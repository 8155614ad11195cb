"""The metrics port of the API."""

import socket
from collections.abc import Sequence

from prometheus_client import REGISTRY, CollectorRegistry

from ardoise_service.runtime.monitoring.backlog_metrics import BacklogMetrics
from ardoise_service.runtime.monitoring.figure_metrics import FigureMetrics
from ardoise_service.runtime.monitoring.merged_metrics import MergedMetrics
from ardoise_service.runtime.monitoring.metrics_server import start_metrics_server


def start_api_metrics(
    listener: socket.socket, redis_url: str, registry: CollectorRegistry = REGISTRY
) -> None:
    """What is in the registry, by default this process's own, and what is read from the stores."""
    registry.register(FigureMetrics(redis_url))
    registry.register(BacklogMetrics(redis_url))
    start_metrics_server(listener, registry, probes={})


def start_own_metrics(listener: socket.socket) -> None:
    """For one API process among several, whose supervisor reads the stores once for all."""
    start_metrics_server(listener, REGISTRY, probes={})


def start_merged_metrics(
    listener: socket.socket, private_listeners: Sequence[socket.socket], redis_url: str
) -> None:
    """For that supervisor. Its processes call `start_own_metrics` with the private listeners."""
    registry = CollectorRegistry()
    registry.register(MergedMetrics(private_listeners))
    start_api_metrics(listener, redis_url, registry)
