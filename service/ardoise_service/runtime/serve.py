"""Running the service: everything under one supervisor, or only the API, or only the workers."""

import contextlib
import os
import socket
from typing import NamedTuple

from prometheus_client import REGISTRY

from ardoise_service.common.settings import Settings
from ardoise_service.runtime.api_children import api_children
from ardoise_service.runtime.console import announce, show_progress
from ardoise_service.runtime.embedded_redis import embedded_redis, start_embedded_redis
from ardoise_service.runtime.errors import CommandError
from ardoise_service.runtime.https.caddy import embedded_caddy
from ardoise_service.runtime.https.caddy_config import Site
from ardoise_service.runtime.https.tls_files import TlsFiles
from ardoise_service.runtime.monitoring.metrics_server import start_metrics_server
from ardoise_service.runtime.network import answers_health_check, listen, local_host, own_addresses, url_of
from ardoise_service.runtime.processes.supervisor import Supervisor
from ardoise_service.runtime.processes.worker_pool import WorkerPool
from ardoise_service.runtime.ready_message import qr_code, ready_message
from ardoise_service.runtime.startup_checks import require_redis, require_settings
from ardoise_service.runtime.storage import Storage, use_database
from ardoise_service.store.diagnostics import without_password


class MetricsAddress(NamedTuple):
    host: str
    port: int | None
    """None turns the metrics server off."""


def serve_everything(
    host: str,
    port: int,
    storage: Storage,
    bot_workers: int,
    metrics: MetricsAddress,
    https: Site | TlsFiles | None = None,
    api_processes: int = 1,
) -> None:
    """Children start in this order, and stop in the reverse: Redis, Caddy, then the API and the workers.

    With no `redis_url`, Redis is embedded. With a `Site`, `host` and `port` are where Caddy finds the API.
    """
    settings = require_settings()
    if settings.is_invitation_only:
        announce("Sign-up is by invitation. Make a code with: ardoise admin invite")
    data_dir, redis_url = storage.data_dir, storage.redis_url
    site = https if isinstance(https, Site) else None
    tls = https if isinstance(https, TlsFiles) else None
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        metrics_listener = _listen_for_metrics(metrics)
        caddy = None
        if site:
            api_port = listener.getsockname()[1]
            caddy = stack.enter_context(embedded_caddy(site, data_dir, api_port, settings.trusted_proxies))
            os.environ.update(_environment_behind_caddy(site, settings))

        if redis_url:
            require_redis(redis_url)
            supervisor = stack.enter_context(Supervisor())
        else:
            redis, redis_url = stack.enter_context(embedded_redis(data_dir))
            supervisor = stack.enter_context(Supervisor())
            if not start_embedded_redis(supervisor, redis, redis_url, data_dir):
                return
        use_database(redis_url, storage.archive_url())
        if caddy:
            supervisor.start(caddy.child)
        apis = api_children(api_processes, listener, metrics_listener, redis_url, tls)
        supervisor.start(*apis, *WorkerPool(bot_workers, redis_url).children)

        def has_api_died() -> bool:
            return not all(api.is_running for api in apis)

        supervisor.wait_until(lambda: has_api_died() or answers_health_check(listener, over_tls=bool(tls)))
        if supervisor.is_stopping:
            return
        if has_api_died():
            raise CommandError("the API did not start")
        if site and caddy:
            show_progress(f"Getting the certificate of {site.domain.name}…")
            if supervisor.wait_until(caddy.is_serving):
                announce(f"Ardoise is ready at {site.domain.url}\n{qr_code(site.domain.url)}")
                supervisor.keep_running(on_each_poll=caddy.relay_log)
        else:
            _announce_ready(listener, tls)
            supervisor.keep_running()


def serve_api(
    host: str, port: int, redis_url: str, database_url: str | None, metrics: MetricsAddress
) -> None:
    # Imported here, so that a supervisor starts without building the GraphQL schema.
    from ardoise_service.runtime.api_server.server import run_api
    from ardoise_service.runtime.monitoring.api_metrics import start_api_metrics

    require_settings()
    with listen(host, port) as listener:
        require_redis(redis_url)
        use_database(redis_url, database_url)
        if metrics_listener := _listen_for_metrics(metrics):
            start_api_metrics(metrics_listener, redis_url)
        _announce_ready(listener)
        run_api(listener, redis_url)


def run_workers(redis_url: str, database_url: str | None, bot_workers: int, metrics: MetricsAddress) -> None:
    require_settings()
    require_redis(redis_url)
    use_database(redis_url, database_url)
    pool = WorkerPool(bot_workers, redis_url)
    if metrics_listener := _listen_for_metrics(metrics):
        probes = {"/healthz": pool.liveness_faults, "/readyz": pool.readiness_faults}
        REGISTRY.register(pool)
        start_metrics_server(metrics_listener, REGISTRY, probes)
    with Supervisor() as supervisor:
        supervisor.start(*pool.children)
        announce(f"Ardoise is working for {without_password(redis_url)}")
        supervisor.keep_running()


def _environment_behind_caddy(site: Site, settings: Settings) -> dict[str, str]:
    """The children trust Caddy as a proxy, and by default give the site as their contact for pushes."""
    proxies = ["*"] if "*" in settings.trusted_proxies else [*settings.trusted_proxies, "127.0.0.1"]
    contact = os.environ.get("ARDOISE_PUSH_CONTACT", "").strip() or f"https://{site.domain.name}"
    return {"ARDOISE_TRUSTED_PROXIES": ",".join(proxies), "ARDOISE_PUSH_CONTACT": contact}


def _listen_for_metrics(metrics: MetricsAddress) -> socket.socket | None:
    if metrics.port is None:
        return None
    listener = listen(metrics.host, metrics.port, advice_if_busy="pass another --metrics-port")
    host, port = listener.getsockname()[:2]
    announce(f"Metrics are at {url_of(local_host(host), port)}/metrics")
    return listener


def _announce_ready(listener: socket.socket, tls: TlsFiles | None = None) -> None:
    host, port = listener.getsockname()[:2]
    announce(ready_message(host, port, own_addresses(), tls.names() if tls else None))
