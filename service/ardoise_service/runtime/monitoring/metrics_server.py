"""The server for /metrics and health probes. Its own threads let it answer however busy the process is."""

import contextlib
import socket
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.registry import CollectorRegistry

Probe = Callable[[], Iterable[str]]
"""Returns a line for each fault, and none if all is well."""


def start_metrics_server(
    listener: socket.socket, registry: CollectorRegistry, probes: Mapping[str, Probe]
) -> None:
    """Serve /metrics, and each probe at its path, for the rest of the life of the process."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def handle(self) -> None:
            # A prober hangs up as soon as it has read the status, or has timed out.
            with contextlib.suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            if path == "/metrics":
                self._respond(HTTPStatus.OK, generate_latest(registry))
            elif path not in probes:
                self._respond(HTTPStatus.NOT_FOUND, f"try {', '.join(['/metrics', *probes])}\n".encode())
            elif faults := "".join(f"{fault}\n" for fault in probes[path]()):
                self._respond(HTTPStatus.SERVICE_UNAVAILABLE, faults.encode())
            else:
                self._respond(HTTPStatus.OK, b"ok\n")

        def _respond(self, status: HTTPStatus, body: bytes) -> None:
            self.send_response(status)
            self.send_header("Content-Type", CONTENT_TYPE_PLAIN_0_0_4)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments: Any, **named: Any) -> None:
            """Scrapes and probes are not worth a line."""

    # The server makes a socket of its own, which is swapped for the one that already listens.
    server = ThreadingHTTPServer(listener.getsockname()[:2], Handler, bind_and_activate=False)
    server.socket.close()
    server.socket = listener
    # It polls only to notice a call to `shutdown`, which nothing makes.
    serve = partial(server.serve_forever, poll_interval=3600)
    threading.Thread(target=serve, name="metrics", daemon=True).start()
