"""Uvicorn's WebSocket protocol, made to take less memory and fewer system calls."""

from uvicorn._types import ASGISendEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

MAX_HELD_CHARACTERS = 16_384


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """The messages of one turn of the event loop go out in one write.

    They wait in `conn`, which Uvicorn empties before any frame of its own, so the order is kept.
    """

    _held_characters = 0

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, so free its headers, which would stay in memory as long as the socket.
        self.request.headers.clear()
        self.response.headers.clear()

    async def send(self, message: ASGISendEvent) -> None:
        text = message.get("text") if message["type"] == "websocket.send" else None
        if not (text and self._may_hold(text)):
            # Uvicorn writes at once, waits for a slow reader, and raises if the socket is closed.
            await super().send(message)
            return
        if not self._held_characters:
            self.loop.call_soon(self._write_held)
        self._held_characters += len(text)
        self.conn.send_text(text.encode())

    def _may_hold(self, text: str) -> bool:
        is_ready = self.conn.state is OPEN and not self.disconnected and self.writable.is_set()
        return is_ready and self._held_characters + len(text) <= MAX_HELD_CHARACTERS

    def _write_held(self) -> None:
        self._held_characters = 0
        if (frames := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(frames))
