"""GraphQL over a WebSocket, with graphql-transport-ws."""

import asyncio
import contextlib
import json
from collections.abc import AsyncGenerator, Mapping
from typing import Any, cast

from graphql import GraphQLError, OperationType
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.schema import BaseSchema
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
    Operation,
)
from strawberry.subscriptions.protocols.graphql_transport_ws.types import ConnectionInitMessage

from ardoise_core import Refusal
from ardoise_core.engine.codec import Misfit, load_json
from ardoise_service.api.graphql.admission import admit
from ardoise_service.api.graphql.context import RequestContext
from ardoise_service.api.graphql.execution import stream
from ardoise_service.api.graphql.patches import as_patches
from ardoise_service.api.graphql.request import GraphQLRequest, parse_request
from ardoise_service.common.background import start_task
from ardoise_service.common.rate_limits import connection_slot
from ardoise_service.common.streams import wait_for_revocation
from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.refusals import Unauthenticated

MAX_OPERATIONS_PER_SOCKET = 100
CLOSE_FORBIDDEN = 4403
CLOSE_TRY_AGAIN_LATER = 1013
REVOCATION_GRACE_SECONDS = 1
"""Time for the subscriptions of a revoked token to send their errors, before their socket closes."""
MUTATION_GRACE_SECONDS = 3
"""Time for the mutations of a closed socket to finish. A player may close the app just after a move."""
CANCEL_AGAIN_SECONDS = 1
_MAX_CLOSE_REASON_BYTES = 123


def _cancel_until_done(task: asyncio.Task[None]) -> None:
    """Before Python 3.12, `asyncio.wait_for` can swallow a cancellation, and each Redis command calls it."""
    if task.cancel():
        timer = asyncio.get_running_loop().call_later(CANCEL_AGAIN_SECONDS, _cancel_until_done, task)
        task.add_done_callback(lambda _: timer.cancel())


class _WebSocketAdapter(ASGIWebSocketAdapter):
    async def send_json(self, message: Mapping[str, object]) -> None:
        # The client may have gone. The loop that reads the socket then ends its operations.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await self.ws.send({"type": "websocket.send", "text": json_text(message)})

    async def close(self, code: int, reason: str) -> None:
        # A reason may quote the client, and a closing frame is small.
        truncated = reason.encode(errors="replace")[:_MAX_CLOSE_REASON_BYTES].decode(errors="ignore")
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await super().close(code, truncated)


class _Executor:
    """Stands in for the schema, so that queries are compiled. Strawberry's handler calls only `stream`."""

    @staticmethod
    async def stream(
        query: str,
        variable_values: Any,
        context_value: RequestContext,
        root_value: None,
        operation_name: str | None,
    ) -> AsyncGenerator[Any, None]:
        results = await stream(GraphQLRequest(query, operation_name, variable_values), context_value)
        return as_patches(results) if context_value.connection_params.get("patches") is True else results


class _ProtocolHandler(BaseGraphQLTransportWSHandler[RequestContext, None]):
    """There is one for each socket. An operation is here Strawberry's: one `subscribe` message."""

    _watcher: asyncio.Task[None] | None = None

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._mutation_tasks: list[asyncio.Task[Any]] = []
        """With those of the operations whose kind is not known yet."""

    async def handle_connection_init(self, message: ConnectionInitMessage) -> None:
        await super().handle_connection_init(message)
        if self.connection_acknowledged and self._watcher is None:
            self._watcher = start_task("socket watcher", self._watch_connection())

    async def _watch_connection(self) -> None:
        """Count this socket against its caller's limit, and close it if their token is revoked."""
        context = self.context
        try:
            try:
                caller = await context.caller()
            except Unauthenticated:
                # The socket stays open, and each of its operations is refused for the wrong token.
                caller = await context.caller(ignores_token=True)
            async with connection_slot(context.services, caller):
                await wait_for_revocation(context.services, caller)
            await asyncio.sleep(REVOCATION_GRACE_SECONDS)
            await self.websocket.close(CLOSE_FORBIDDEN, "BAD_TOKEN")
        except Refusal as refusal:
            await self.websocket.close(CLOSE_TRY_AGAIN_LATER, refusal.code)

    async def shutdown(self) -> None:
        # An operation that came just before the closing has not begun.
        await asyncio.sleep(0)
        if self._mutation_tasks:
            await asyncio.wait(self._mutation_tasks, timeout=MUTATION_GRACE_SECONDS)
        if self._watcher:
            _cancel_until_done(self._watcher)
            await asyncio.gather(self._watcher, return_exceptions=True)
        await super().shutdown()

    async def cleanup_operation(self, operation_id: str) -> None:
        operation = self.operations.get(operation_id)
        if operation and operation.task:
            # Should its task run on for a moment, it sends nothing more and does not release its id again.
            operation.completed = True
            _cancel_until_done(operation.task)
        await super().cleanup_operation(operation_id)

    async def run_operation(self, operation: Operation[RequestContext, None]) -> None:
        assert operation.task
        self._mutation_tasks.append(operation.task)
        try:
            kind = await self._admit(operation)
            if kind is OperationType.MUTATION:
                await super().run_operation(operation)
        finally:
            self._mutation_tasks.remove(operation.task)
        if kind in (OperationType.QUERY, OperationType.SUBSCRIPTION):
            await super().run_operation(operation)

    async def _admit(self, operation: Operation[RequestContext, None]) -> OperationType | None:
        """None if it is refused."""
        # Strawberry would log a document that cannot be parsed as our bug, and send the client no error.
        try:
            return await admit(GraphQLRequest(operation.query, operation.operation_name, None), self.context)
        except GraphQLError as error:
            await operation.send_initial_errors([error])
        except Refusal as refusal:
            await operation.send_initial_errors([self.context.error_of(refusal)])
        return None


class GraphQLOverWebSocket(GraphQL[RequestContext, None]):
    websocket_adapter_class = _WebSocketAdapter
    graphql_transport_ws_handler_class = _ProtocolHandler

    def __init__(self) -> None:
        # Any origin may open a socket: a token is never sent unless the page holds it.
        super().__init__(
            cast(BaseSchema, _Executor),
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            allowed_origins=["*"],
            max_subscriptions_per_connection=MAX_OPERATIONS_PER_SOCKET,
        )

    async def get_context(
        self, request: Request | WebSocket, response: Response | WebSocket
    ) -> RequestContext:
        return RequestContext.of(request)

    def decode_json(self, data: str | bytes) -> object:
        try:
            message = load_json(data)
            if not isinstance(message, dict) or not isinstance(message.get("id", ""), str):
                raise Misfit("EXPECTED_OBJECT")
            if message.get("type") == "subscribe":
                parse_request(message.get("payload"))
        except Misfit as misfit:
            # On this error, Strawberry closes the socket for breaking the protocol.
            raise json.JSONDecodeError(misfit.code, "", 0) from None
        return message
