"""A reading of a player's lists that their streams share, and that loads only the matches that changed."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ardoise_service.common.bot_presence import bot_stays_online
from ardoise_service.common.callers import Caller
from ardoise_service.common.fair_work import run_fairly
from ardoise_service.common.services import Services
from ardoise_service.common.streams import follow_topic
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.refusals import UnknownRules
from ardoise_service.store.change_feed import Listener
from ardoise_service.store.match_lists import MatchLists

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Reading(Generic[T]):
    value: T
    fingerprint: Hashable
    """A stream sends the value when this changes."""
    matches: Sequence[HostedMatch]
    """Those that the next reading will probably need again."""


Read = Callable[[MatchLists], Awaitable[Reading[T]]]


class _LiveList(Generic[T]):
    """It listens to the player and to each match that it holds, which tells it what to load again."""

    def __init__(self, services: Services, player: str, read: Read[T], listener: Listener) -> None:
        self._services = services
        self._player = player
        self._read = read
        self._listener = listener
        self._lists = services.match_lists.loading_with(self)
        self._lock = asyncio.Lock()
        self._unchanged: dict[str, HostedMatch] = {}
        self._reading: Reading[T] | None = None

    async def current(self, *, checks_list: bool = False) -> Reading[T]:
        """The first stream to ask after a change reads for all."""
        async with self._lock:
            changed = self._listener.take()
            if self._reading and not changed and not checks_list:
                return self._reading
            # If this read fails or is cancelled, the next stream to ask makes it again.
            self._reading = None
            for topic, revision in changed.items():
                self._note_change(topic, revision)
            self._reading = await self._read(self._lists)
            self._unchanged = {match.id: match for match in self._reading.matches}
            self._services.changes.set_topics(self._listener, [self._player, *self._unchanged])
            return self._reading

    async def load_many(
        self, match_ids: Sequence[str], *, live_only: bool = False
    ) -> list[HostedMatch | UnknownRules | None]:
        matches: dict[str, HostedMatch | UnknownRules | None] = {**self._unchanged}
        if missing := [match_id for match_id in match_ids if match_id not in matches]:
            # Listen first, so that no change falls between the read and the listening.
            self._services.changes.set_topics(self._listener, [*self._listener.topics, *missing])
            loaded = await self._services.matches.load_many(missing, live_only=live_only)
            matches.update(zip(missing, loaded, strict=True))
        return [matches[match_id] for match_id in match_ids]

    def _note_change(self, match_id: str, revision: int | None) -> None:
        held = self._unchanged.pop(match_id, None)
        # An announcement may come late, after a newer revision has been read.
        if held is None or revision is None or revision < held.revision:
            return
        if match := self._services.matches.cached_at_revision(match_id, revision):
            self._unchanged[match_id] = match


@dataclass(slots=True)
class _Shared:
    live_list: _LiveList[Any]
    listening: contextlib.ExitStack
    streams: int = 0


_shared: dict[tuple[Services, str, Hashable], _Shared] = {}


@contextlib.contextmanager
def _live_list(services: Services, player: str, name: Hashable, read: Read[T]) -> Iterator[_LiveList[T]]:
    key = services, player, name
    if key not in _shared:
        listening = contextlib.ExitStack()
        listener = listening.enter_context(services.changes.listen(player))
        _shared[key] = _Shared(_LiveList(services, player, read, listener), listening)
    shared = _shared[key]
    shared.streams += 1
    try:
        yield shared.live_list
    finally:
        shared.streams -= 1
        if not shared.streams:
            del _shared[key]
            shared.listening.close()


async def follow_list(
    services: Services, caller: Caller, name: Hashable, read: Read[T], muted_match: str | None = None
) -> AsyncGenerator[T, None]:
    """Each new value. A player's streams with the same `name` share one `read`, that of the first."""
    player = caller.require_player()
    is_first = True
    with _live_list(services, player, name, read) as live_list:

        async def current(_revision: int | None) -> Reading[T]:
            nonlocal is_first
            if not is_first:
                return await live_list.current()
            is_first = False
            # It may have to load every match. And the caller may know of a change that is not yet announced.
            return await run_fairly(services, caller, lambda: live_list.current(checks_list=True))

        readings = follow_topic(
            services, caller, player, current, lambda reading: reading.fingerprint, muted_match=muted_match
        )
        async with bot_stays_online(services, player), contextlib.aclosing(readings):
            async for reading in readings:
                yield reading.value
