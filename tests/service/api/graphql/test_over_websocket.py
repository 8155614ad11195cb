"""The graphql-transport-ws protocol: bad messages, bad documents, and closing."""

import asyncio
import contextlib
import json
import logging
from unittest.mock import AsyncMock

import pytest
from prometheus_client import REGISTRY
from strawberry.types import ExecutionResult
from websockets.exceptions import ConnectionClosed

from ardoise_service.api.app import create_app
from ardoise_service.api.graphql import over_websocket
from ardoise_service.api.http import access_log
from ardoise_service.model.refusals import Conflict, Unavailable
from tests.support.clients import Rest, graphql_socket, seated
from tests.support.graphql_requests import request_for
from tests.support.streams import close_code_and_reason, open_websocket

INIT = {"type": "connection_init"}


@pytest.mark.parametrize(
    "messages",
    [
        ["[]"],
        ["[" * 10_000],
        [" " * 100_000],
        [INIT, {"type": "subscribe", "id": [], "payload": {"query": "{ games { id } }"}}],
        [INIT, {"type": "subscribe", "id": "1", "payload": "text"}],
        [INIT, {"type": "subscribe", "id": "1", "payload": {"query": 3}}],
        [INIT, {"type": "subscribe", "id": "1", "payload": {"query": "{ games { id } }", "variables": 3}}],
        [INIT, {"type": "complete", "id": {}}],
        [{"type": "x" * 500}],
    ],
    ids=range(9),
)
def test_a_socket_that_breaks_the_protocol_is_closed_with_a_reason(server, messages):
    with graphql_socket(server.url) as socket:
        for message in messages:
            socket.send(message if isinstance(message, str) else json.dumps(message))
        with pytest.raises(ConnectionClosed) as closed:
            list(iter(lambda: socket.recv(10), None))
    assert closed.value.rcvd.code in (4400, 1009)


@pytest.mark.parametrize(
    ("operation", "words"),
    [
        ({"query": "subscription {"}, "Syntax Error"),
        ({"query": "{a" * 30 + "}" * 30}, "nested"),
        ({"query": "fragment F on Query { games { id } }"}, "single operation"),
        ({"query": "{ games { id } }", "operationName": "Other"}, "operationName"),
    ],
    ids=range(4),
)
def test_a_bad_document_on_a_socket_gets_its_error_and_frees_its_id(server, operation, words):
    with graphql_socket(server.url) as socket:

        def answer_to(message):
            socket.send(json.dumps(message))
            return json.loads(socket.recv(60))

        answer_to(INIT)
        error = answer_to({"type": "subscribe", "id": "1", "payload": operation})
        assert (error["type"], words in error["payload"][0]["message"]) == ("error", True)
        sound = {"query": "{ games { id } }"}
        assert answer_to({"type": "subscribe", "id": "1", "payload": sound})["type"] == "next"


def test_the_socket_of_a_revoked_token_is_closed(server):
    zoe = Rest(server.url)
    with open_websocket(zoe) as socket:
        socket.send(
            json.dumps({"type": "subscribe", "id": "1", "payload": request_for("inbox", {}, "subscription")})
        )
        socket.recv(60)
        zoe.do("deleteMe")
        assert "BAD_TOKEN" in socket.recv(60) + socket.recv(60)
        assert close_code_and_reason(socket) == (4403, "BAD_TOKEN")


class InProcessSocket:
    """A client that talks to the application directly, so that a test can patch the server's side."""

    def __init__(self, services):
        self._to_server, self._to_client = asyncio.Queue(), asyncio.Queue()
        scope = {
            "type": "websocket",
            "path": "/graphql",
            "headers": [],
            "subprotocols": ["graphql-transport-ws"],
        }
        app = create_app(services)
        self._serving = asyncio.create_task(app(scope, self._to_server.get, self._to_client.put))

    async def __aenter__(self):
        self._to_server.put_nowait({"type": "websocket.connect"})
        assert (await self._to_client.get())["type"] == "websocket.accept"
        assert await self.answer_to(INIT) == "connection_ack"
        return self

    async def __aexit__(self, *error):
        self._to_server.put_nowait({"type": "websocket.disconnect", "code": 1000})
        _, pending = await asyncio.wait([self._serving], timeout=30)
        assert not pending, "the server never let go of the socket"
        self._serving.result()

    def send(self, message):
        self._to_server.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})

    async def answer_to(self, message):
        self.send(message)
        return json.loads((await self._to_client.get())["text"])["type"]


async def swallow_a_cancellation():
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.Future()


@pytest.mark.parametrize("ends_by_itself", [True, False])
def test_a_completed_operation_that_misses_its_cancellation_sends_nothing_more_and_ends(
    service, monkeypatch, caplog, ends_by_itself
):
    has_ended = asyncio.Event()

    async def results():
        try:
            yield ExecutionResult({"number": 1}, None)
            await swallow_a_cancellation()
            yield ExecutionResult({"number": 2}, None)
            if not ends_by_itself:
                await asyncio.Future()
        finally:
            has_ended.set()

    async def stream(request, context):
        return results()

    async def scenario():
        async with InProcessSocket(service.services) as socket:
            request = {"query": "{ games { id } }"}
            assert await socket.answer_to({"type": "subscribe", "id": "1", "payload": request}) == "next"
            socket.send({"type": "complete", "id": "1"})
            await asyncio.wait_for(has_ended.wait(), 30)
            assert await socket.answer_to({"type": "ping"}) == "pong"

    monkeypatch.setattr(over_websocket, "stream", stream)
    monkeypatch.setattr(over_websocket, "CANCEL_AGAIN_SECONDS", 0.05)
    service.run(scenario())
    assert caplog.records == []


def test_a_closed_socket_is_let_go_even_if_its_watcher_misses_its_cancellation(service, monkeypatch):
    is_watching, has_ended = asyncio.Event(), asyncio.Event()

    async def wait_for_revocation(services, caller):
        is_watching.set()
        try:
            await swallow_a_cancellation()
            await asyncio.Future()
        finally:
            has_ended.set()

    async def scenario():
        async with InProcessSocket(service.services):
            await is_watching.wait()
        assert has_ended.is_set()

    monkeypatch.setattr(over_websocket, "wait_for_revocation", wait_for_revocation)
    monkeypatch.setattr(over_websocket, "CANCEL_AGAIN_SECONDS", 0.05)
    service.run(scenario())


def test_a_move_is_played_although_its_socket_closes_right_behind_it(server):
    zoe = Rest(server.url)
    match = seated(zoe, Rest(server.url, "Max"), "morpion")
    move = request_for("playMove", {"matchId": match["id"], "move": "C3"})
    # A document that is new to the server is checked in a thread, so the closing overtakes it.
    move["query"] += f" # {match['id']}"
    with graphql_socket(server.url) as socket:
        socket.send(json.dumps(INIT | {"payload": {"authorization": f"Bearer {zoe.token}"}}))
        socket.recv(10)
        socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": move}))
    assert zoe.when(match, lambda now: now["version"] > match["version"])["view"]["last"] == "C3"


@pytest.mark.parametrize(
    ("error", "status"),
    [(None, 200), (Conflict("STALE_TURN"), 409), (Unavailable("STORE_UNAVAILABLE"), 503), (KeyError(), 500)],
)
@pytest.mark.parametrize("directive", ["", "@include(if: true)"], ids=["compiled", "by Strawberry"])
def test_an_operation_on_a_socket_is_counted_and_logged_as_a_request(
    service, monkeypatch, caplog, error, status, directive
):
    def count():
        labels = {"method": "WS", "route": "games", "status": str(status)}
        return REGISTRY.get_sample_value("ardoise_request_seconds_count", labels) or 0

    async def scenario():
        async with InProcessSocket(service.services) as socket:
            request = {"query": f"{{ games {directive} {{ id }} }}"}
            assert await socket.answer_to({"type": "subscribe", "id": "1", "payload": request}) == "next"

    monkeypatch.setattr(
        "ardoise_service.api.operations.operation.count_operation", AsyncMock(side_effect=error)
    )
    caplog.set_level(logging.INFO, access_log.logger.name)
    before = count()
    service.run(scenario())
    assert count() == before + 1
    assert f"WS games {status} in " in caplog.text
