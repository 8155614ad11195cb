"""Running the application on a socket that is already listening."""

import asyncio
import contextlib
import resource
import socket

import uvicorn

from ardoise_service.api.app import create_app
from ardoise_service.api.http.bodies import MAX_BODY_BYTES
from ardoise_service.common.background import start_loop
from ardoise_service.common.services import Services
from ardoise_service.common.streams import announce_outages
from ardoise_service.matches.masking import load_mask_lists
from ardoise_service.model.name_filter import load_name_lists
from ardoise_service.model.refusals import Unavailable
from ardoise_service.notifications.subscriptions import get_push_key
from ardoise_service.runtime.api_server.memory import keep_releasing_memory
from ardoise_service.runtime.api_server.slow_readers import keep_dropping_slow_readers
from ardoise_service.runtime.api_server.websocket_protocol import WebSocketProtocol
from ardoise_service.runtime.https.tls_files import ReloadingTls, TlsFiles
from ardoise_service.runtime.processes.garbage_collection import tune_gc_for_serving
from ardoise_service.wiring.services import create_services


class ApiServer(uvicorn.Server):
    """Uvicorn, with the background tasks of an API process."""

    def __init__(self, services: Services, tls: ReloadingTls | None = None) -> None:
        proxies = services.settings.trusted_proxies
        super().__init__(
            uvicorn.Config(
                create_app(services),
                log_config=None,
                log_level="warning",
                access_log=False,
                server_header=False,
                proxy_headers=bool(proxies),
                # Uvicorn heeds a star only when it stands alone.
                forwarded_allow_ips="*" if "*" in proxies else list(proxies),
                lifespan="off",
                ws=WebSocketProtocol,
                ws_max_size=MAX_BODY_BYTES,
                # A compressor for each socket would take more memory than all the rest of that socket.
                ws_per_message_deflate=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=5,
                ssl_context_factory=(lambda *_: tls.context) if tls else None,
            )
        )
        self._services = services
        self._tls = tls

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        services = self._services
        load_mask_lists()
        # If Redis is away, the API starts all the same, and both are done later.
        services.heartbeat.beat()
        with contextlib.suppress(Unavailable):
            await get_push_key(services)
        self._background_tasks = [
            start_loop("heartbeat", services.heartbeat.keep_beating),
            start_loop("announcing outages", lambda: announce_outages(services)),
            start_loop("renewing presence", services.presence.keep_renewing),
            start_loop("releasing memory", lambda: keep_releasing_memory(services)),
            start_loop("dropping slow readers", lambda: keep_dropping_slow_readers(self._transports)),
        ]
        if self._tls:
            self._background_tasks.append(start_loop("reloading the certificate", self._tls.keep_reloading))
        load_name_lists()
        tune_gc_for_serving()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._background_tasks:
            task.cancel()
        # Long polls answer now, instead of holding the process for the rest of their wait.
        await self._services.changes.close()
        await super().shutdown(sockets)
        await self._services.close()

    def _transports(self) -> list[asyncio.Transport]:
        return [connection.transport for connection in self.server_state.connections]


def _raise_open_file_limit() -> None:
    """A shell or a container often limits a process to 1,024 open files, unless it asks for more."""
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft_limit == resource.RLIM_INFINITY:
        return
    # macOS reports an infinite hard limit but refuses it, so lower ones are tried next.
    for wanted in (hard_limit, 65_536, 10_240):
        if wanted > soft_limit:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard_limit))
                return


def run_api(listener: socket.socket, redis_url: str, tls: TlsFiles | None = None) -> None:
    _raise_open_file_limit()
    server = ApiServer(create_services(redis_url), ReloadingTls(tls) if tls else None)
    server.run(sockets=[listener])
