"""A slow link to a server, as a proxy on the loopback.

DevTools' throttling of a page misses what its service worker downloads. Nothing can go round a proxy.
"""

import asyncio
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

_PACKET_BYTES = 2920


@dataclass
class Direction:
    """One way of the link. All connections share it, and take turns."""

    bytes_per_second: float
    carried_bytes: int = 0
    _free_at: float = 0

    async def carry(self, size: int) -> None:
        self._free_at = max(self._free_at, time.monotonic()) + size / self.bytes_per_second
        self.carried_bytes += size
        # Waking a little early keeps the link full when the timer is late.
        await asyncio.sleep(self._free_at - time.monotonic() - 0.02)


@dataclass
class Link:
    """Lighthouse's "slow 4G" by default. The fields may be changed while it is in use."""

    down: Direction = field(default_factory=lambda: Direction(1_600_000 / 8))
    up: Direction = field(default_factory=lambda: Direction(750_000 / 8))
    round_trip_seconds: float = 0.15
    is_cut: bool = False
    """Connections break, as when a phone knows that it has no network."""
    is_silent: bool = False
    """Connections stay open and nothing passes, as in a tunnel."""

    async def relay(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: Direction) -> None:
        travelling: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            with suppress(ConnectionError):
                while (packet := await source.read(_PACKET_BYTES)) and not self.is_cut:
                    while self.is_silent:  # noqa: ASYNC110 (another thread sets it)
                        await asyncio.sleep(0.05)
                    await way.carry(len(packet))
                    travelling.put_nowait((time.monotonic() + self.round_trip_seconds / 2, packet))
            travelling.put_nowait((0, b""))

        async def deliver() -> None:
            while not sink.is_closing():
                arrival, packet = await travelling.get()
                await asyncio.sleep(arrival - time.monotonic())
                if not packet:
                    sink.close()
                elif not sink.is_closing():
                    sink.write(packet)

        await asyncio.gather(send(), deliver())


@contextmanager
def slow_link(url: str, link: Link) -> Iterator[str]:
    """Gives the address at which the plain-HTTP server at `url` is reached through `link`."""
    target = urlsplit(url)

    async def connect(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(link.round_trip_seconds)  # TCP's handshake
            from_server, to_server = await asyncio.open_connection(target.hostname, target.port)
            try:
                await asyncio.gather(
                    link.relay(from_phone, to_server, link.up), link.relay(from_server, to_phone, link.down)
                )
            finally:
                to_server.close()
        to_phone.close()

    port: Future[int] = Future()
    is_over = threading.Event()

    async def serve() -> None:
        server = await asyncio.start_server(connect, "127.0.0.1", 0)
        port.set_result(server.sockets[0].getsockname()[1])
        await asyncio.to_thread(is_over.wait)
        server.close()

    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        yield f"http://127.0.0.1:{port.result(timeout=10)}"
    finally:
        is_over.set()
        thread.join()
