"""The host's words: one hash, of which each process keeps a copy until its revision changes."""

import asyncio
import json
import secrets
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_core.words.amendments import NO_AMENDMENTS, Amendments, amended
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.admin_log import LoggedAction
from ardoise_service.model.host_words import HostWord, UsedWord
from ardoise_service.store import keys
from ardoise_service.store.admin_log import log_commands
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.word_suggestions import forget_suggestion_commands

_REVISION_FIELD = "revision"


@dataclass(frozen=True, slots=True)
class HostWords:
    revision: str
    """Empty until the first change. It is random, so that none comes back after a restore or a failover."""
    by_id: Mapping[str, HostWord]
    amendments: Amendments


def _read_host_words(stored: Mapping[str, str]) -> HostWords:
    by_id = {
        field: decode(HostWord, json.loads(text))
        for field, text in stored.items()
        if field != _REVISION_FIELD
    }
    amendments = Amendments(each.amendment for each in by_id.values()) if by_id else NO_AMENDMENTS
    return HostWords(stored.get(_REVISION_FIELD, ""), by_id, amendments)


def restore_host_words(stored: Mapping[str, str]) -> list[Command]:
    """Raises if a word cannot be read."""
    _read_host_words(stored)
    return [("HSET", keys.HOST_WORDS, field, text) for field, text in stored.items()]


class HostWordStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)
        self._reloading = asyncio.Lock()
        self.last_read = _read_host_words({})
        """For code that cannot wait for Redis. Loading a match of a word game brings it up to date."""

    def in_force(self) -> AbstractContextManager[None]:
        """A block in which the core follows `last_read`. Load the match first."""
        return amended(self.last_read.amendments)

    @or_unavailable
    async def read(self) -> HostWords:
        """As they are now. Unless they have changed, it reads only their revision."""
        revision = await self._redis.hget(keys.HOST_WORDS, _REVISION_FIELD) or ""
        if revision != self.last_read.revision:
            # After a change, all the requests of that moment come here. The first reads for the others.
            async with self._reloading:
                if revision != self.last_read.revision:
                    stored: Any = await self._redis.hgetall(keys.HOST_WORDS)
                    self.last_read = await run_in_thread(_read_host_words, stored)
        return self.last_read

    @or_unavailable
    async def save(self, before: HostWords, host_word: HostWord, entry: LoggedAction) -> bool:
        """False if another change came first. The word is then no longer a suggestion."""
        word = host_word.used_word
        saved = "HSET", keys.HOST_WORDS, word.id, dump_json(encode(host_word))
        return await self._change(before, entry, saved, *forget_suggestion_commands(word))

    @or_unavailable
    async def delete(self, before: HostWords, word: UsedWord, entry: LoggedAction) -> bool:
        """False if another change came first."""
        return await self._change(before, entry, ("HDEL", keys.HOST_WORDS, word.id))

    async def _change(self, before: HostWords, entry: LoggedAction, *commands: Command) -> bool:
        return await self._writer.write(
            [
                ("EXPECT", keys.HOST_WORDS, _REVISION_FIELD, before.revision),
                ("HSET", keys.HOST_WORDS, _REVISION_FIELD, secrets.token_hex(8)),
                *commands,
                *log_commands(entry),
            ]
        )
