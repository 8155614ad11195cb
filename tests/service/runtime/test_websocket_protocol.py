"""How a socket's messages are gathered into writes."""

import asyncio
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Frame
from websockets.uri import parse_uri

from ardoise_service.runtime.api_server.websocket_protocol import MAX_HELD_CHARACTERS, WebSocketProtocol

NEXT_TURN, CLOSE = object(), object()


def writes_of(*steps):
    """The payloads of the frames in each write, when an application takes these steps."""

    async def app(scope, receive, send):
        await send({"type": "websocket.accept"})
        for step in steps:
            if step is NEXT_TURN:
                await asyncio.sleep(0)
            elif step is CLOSE:
                await send({"type": "websocket.close", "code": 0x0F20})
            else:
                await send({"type": "websocket.send", "text": step})

    async def scenario():
        state = ServerState()
        protocol = WebSocketProtocol(
            uvicorn.Config(app, log_config=None, ws_per_message_deflate=False), state, {}
        )
        protocol.connection_made(transport)
        client.send_request(client.connect())
        protocol.data_received(b"".join(client.data_to_send()))
        await asyncio.gather(*state.tasks)

    client = ClientProtocol(parse_uri("ws://localhost/"))
    transport = Mock(**{"get_extra_info.return_value": None, "is_closing.return_value": False})
    asyncio.run(scenario())
    writes = []
    for call in transport.write.call_args_list:
        client.receive_data(*call.args)
        writes.append(
            [bytes(each.data).decode() for each in client.events_received() if isinstance(each, Frame)]
        )
    return writes[1:]


def test_the_messages_of_one_turn_share_a_write():
    assert writes_of("a", "é", NEXT_TURN, "c", NEXT_TURN) == [["a", "é"], ["c"]]


def test_what_is_held_goes_out_before_the_closing_frame():
    assert writes_of("a", CLOSE) == [["a", "\x0f\x20"]]


def test_only_so_much_is_held():
    half = "a" * (MAX_HELD_CHARACTERS // 2)
    assert writes_of(half, half, "b", "c", NEXT_TURN) == [[half, half, "b"], ["c"]]
