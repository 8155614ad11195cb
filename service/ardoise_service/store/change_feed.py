"""One Redis subscription for the whole process, which wakes whoever waits for something to change.

A topic is the id of a match, a group, a player or a token. A write announces its topics, a match's as
`ID@REVISION`. If that match was in play and still is, its players follow it as `ID@`.
"""

import asyncio
import contextlib
import logging
from collections.abc import Iterable, Iterator

import redis
from redis.asyncio import Redis

from ardoise_service.store import keys

logger = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.3
QUIET_SECONDS = 10
"""How long the subscription may be silent before it is pinged."""
GRADUAL_TOPICS = 50
GRADUAL_PAUSE_SECONDS = 0.05


class Listener:
    """Collects the topics that may have changed. Call `take`, read what they name, then `wait`."""

    def __init__(self, topics: tuple[str, ...], muted_match: str | None = None) -> None:
        self.topics: tuple[str, ...] = ()
        self.muted_match = muted_match
        """A player's topic is not notified of the play in this match, but is of its start and its end."""
        self.is_open = True
        self._changed: dict[str, int | None] = dict.fromkeys(topics)
        self._waiter: asyncio.Future[None] | None = None

    def notify(self, topic: str, revision: int | None = None) -> None:
        self._changed[topic] = revision
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def take(self) -> dict[str, int | None]:
        """The topics notified since the last call, or all of them at first.

        A match comes with its latest revision, when that is known.
        """
        changed = self._changed
        self._changed = {}
        return changed

    async def wait(self) -> None:
        """Returns once there is something to `take`."""
        if not self._changed:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter


class ChangeFeed:
    def __init__(self, client: Redis) -> None:
        self._redis = client
        self._listeners: dict[str, set[Listener]] = {}
        self._subscriber: asyncio.Task[None] | None = None
        self._listener_count = 0
        self._peak_listener_count = 0
        self.is_closed = False

    @contextlib.contextmanager
    def listen(self, *topics: str, muted_match: str | None = None) -> Iterator[Listener]:
        if self._subscriber is None and not self.is_closed:
            self._subscriber = asyncio.create_task(self._stay_subscribed())
        listener = Listener(topics, muted_match)
        self.set_topics(listener, topics)
        self._listener_count += 1
        self._peak_listener_count = max(self._peak_listener_count, self._listener_count)
        try:
            yield listener
        finally:
            self._listener_count -= 1
            self.set_topics(listener, ())
            listener.is_open = False

    def set_topics(self, listener: Listener, topics: Iterable[str]) -> None:
        """Change what a listener hears from now on. It does nothing once `listen` has ended."""
        if not listener.is_open:
            return
        old = set(listener.topics)
        listener.topics = tuple(topics)
        for topic in listener.topics:
            if topic not in old:
                self._listeners.setdefault(topic, set()).add(listener)
        for topic in old.difference(listener.topics):
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def has_lost_many_listeners(self, at_least: int) -> bool:
        """Whether enough listeners have left to make it worth giving their memory back.

        That takes `at_least` of them, and half of the peak. After a yes, the peak is counted afresh.
        """
        lost = self._peak_listener_count - self._listener_count
        if lost < max(at_least, self._listener_count):
            return False
        self._peak_listener_count = self._listener_count
        return True

    async def close(self) -> None:
        """Wake every listener, so that its request can end and the process can stop."""
        self.is_closed = True
        self._notify(self._listeners)
        if self._subscriber:
            self._subscriber.cancel()
            await asyncio.gather(self._subscriber, return_exceptions=True)

    async def notify_all_gradually(self) -> None:
        """A few topics at a time: all at once would delay the heartbeat, which counts as an outage."""
        topics = list(self._listeners)
        for first in range(0, len(topics), GRADUAL_TOPICS):
            self._notify(topics[first : first + GRADUAL_TOPICS])
            await asyncio.sleep(GRADUAL_PAUSE_SECONDS)

    def _notify(self, announcements: Iterable[str]) -> None:
        last_match = ""
        for announcement in announcements:
            topic, at_sign, revision = announcement.partition("@")
            if revision:
                last_match = topic
            is_about_play = at_sign and not revision
            for listener in self._listeners.get(topic, ()):
                if not (is_about_play and listener.muted_match == last_match):
                    listener.notify(topic, int(revision) if revision else None)

    async def _stay_subscribed(self) -> None:
        while not self.is_closed:
            try:
                await self._relay_messages()
            except (redis.RedisError, OSError):
                await asyncio.sleep(RECONNECT_SECONDS)
            except Exception:
                logger.exception("The change feed failed, and subscribes again")
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _relay_messages(self) -> None:
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(keys.CHANGES)
            was_quiet = False
            while not self.is_closed:
                message = await subscription.get_message(timeout=QUIET_SECONDS)
                if message is None:
                    if was_quiet:
                        # The ping got no answer, so the connection is dead.
                        return
                    await subscription.ping()
                elif message["type"] == "subscribe":
                    # Anything may have changed while there was no subscription.
                    self._notify(self._listeners)
                elif message["type"] == "message":
                    self._notify(message["data"].split())
                was_quiet = message is None
