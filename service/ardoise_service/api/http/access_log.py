"""The ASGI middleware that gives each request an id, times it and logs it. It is on every move's path."""

import logging
import re
from collections.abc import Awaitable
from http import HTTPMethod, HTTPStatus
from random import getrandbits
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ardoise_service.api.http.metrics import OPEN_WEBSOCKETS, count_request
from ardoise_service.api.http.request_id import REQUEST_ID

logger = logging.getLogger(__name__)

_REQUEST_ID_HEADER = b"x-request-id"
_is_valid_request_id = re.compile(rb"[\w.:=+/-]{1,128}").fullmatch
_METHODS = frozenset(method.value for method in HTTPMethod)
_INTERNAL_ERROR = HTTPStatus.INTERNAL_SERVER_ERROR.value
_WEBSOCKET_ACCEPTED = HTTPStatus.SWITCHING_PROTOCOLS.value


class AccessLogMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        started_at = perf_counter()
        request_id = _request_id_of(scope)
        REQUEST_ID.set(request_id)

        # It returns the coroutine of `send`, which saves making one of its own for each message.
        def send_with_id(message: Message) -> Awaitable[None]:
            if message["type"] in ("http.response.start", "websocket.accept"):
                message["headers"] = [*message.get("headers", ()), (_REQUEST_ID_HEADER, request_id)]
                status = message.get("status", _WEBSOCKET_ACCEPTED)
                _count_answer(scope, status, perf_counter() - started_at)
            return send(message)

        if scope["type"] == "http":
            await self._app(scope, receive, send_with_id)
        else:
            with OPEN_WEBSOCKETS.track_inprogress():
                await self._app(scope, receive, send_with_id)


def _request_id_of(scope: Scope) -> bytes:
    """The one that came with the request, or else a new one."""
    for name, value in scope["headers"]:
        if name == _REQUEST_ID_HEADER and _is_valid_request_id(value):
            return bytes(value)
    return b"%016x" % getrandbits(64)


def _count_answer(scope: Scope, status: int, seconds: float) -> None:
    # The route's pattern and never the URL, which may hold an invitation's code or a spectator's key.
    route = scope["route"].path if "route" in scope else "other"
    method = scope.get("method", "GET")
    count_and_log(method if method in _METHODS else "other", route, status, seconds)


def count_and_log(method: str, route: str, status: int, seconds: float) -> None:
    count_request(method, route, status, seconds)
    level = logging.ERROR if status == _INTERNAL_ERROR else logging.INFO
    if logger.isEnabledFor(level):
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "milliseconds": round(1000 * seconds, 2),
        }
        logger.log(level, "%s %s %s in %s ms", *fields.values(), extra={"fields": fields})
