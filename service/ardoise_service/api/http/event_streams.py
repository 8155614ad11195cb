"""Server-sent events, for both APIs."""

import contextlib
from collections.abc import AsyncGenerator

from sse_starlette import EventSourceResponse
from sse_starlette.event import ensure_bytes
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ardoise_service.api.http.metrics import OPEN_EVENT_STREAMS
from ardoise_service.common.callers import Caller
from ardoise_service.common.rate_limits import connection_slot
from ardoise_service.common.services import Services

EVENT_STREAM = "text/event-stream"
PING_SECONDS = 15
_LINE_END = "\n"
ServerSentEvent = dict[str, str]


class _EventStreamResponse(EventSourceResponse):
    """It runs `cleanup` when it ends, however it ends."""

    def __init__(
        self, events: AsyncGenerator[ServerSentEvent, None], cleanup: contextlib.AsyncExitStack
    ) -> None:
        super().__init__(events, ping=PING_SECONDS, sep=_LINE_END)
        self._cleanup = cleanup

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._cleanup:
            with OPEN_EVENT_STREAMS.track_inprogress():
                await super().__call__(scope, receive, send)


async def event_stream_response(
    services: Services, caller: Caller, events: AsyncGenerator[ServerSentEvent, None]
) -> Response:
    """A refusal that comes before the first event is raised here, and so gets its own HTTP status."""
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(connection_slot(services, caller))
        await stack.enter_async_context(contextlib.aclosing(events))
        first = await anext(events)

        async def all_events() -> AsyncGenerator[ServerSentEvent, None]:
            yield first
            async for event in events:
                yield event

        return _EventStreamResponse(all_events(), cleanup=stack.pop_all())


def finished_stream_response(*events: ServerSentEvent) -> Response:
    """For events that are all known at once. It takes no connection slot."""
    body = b"".join(ensure_bytes(event, _LINE_END) for event in events)
    return Response(body, headers={"Cache-Control": "no-store"}, media_type=EVENT_STREAM)
