"""Each player's progress, as one compressed document."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from redis.asyncio import Redis

from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.ids import new_id
from ardoise_service.model.progress import Progress
from ardoise_service.model.progress_format import read_progress, write_progress
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.packing import pack, unpack
from ardoise_service.store.tokens import expect_player

_REVISION_FIELD, _PROGRESS_FIELD = "revision", "progress"


@dataclass(frozen=True, slots=True)
class StoredProgress:
    """Both fields are empty for a player who has none. Packing and unpacking years of it is heavy work."""

    revision: str
    """Random, so that none comes twice, even after a restore."""
    packed: str

    @classmethod
    def of(cls, progress: Progress) -> "StoredProgress":
        return cls(new_id(), pack(json_text(write_progress(progress))))

    def unpacked(self) -> Progress:
        return read_progress(json.loads(unpack(self.packed))) if self.packed else Progress()


def restore_progress_commands(player: str, fields: Mapping[str, str]) -> list[Command]:
    """Raises if the fields of this hash cannot be read."""
    if not fields:
        return []
    stored = StoredProgress(fields[_REVISION_FIELD], fields[_PROGRESS_FIELD])
    stored.unpacked()
    return [_save_command(player, stored)]


def _save_command(player: str, stored: StoredProgress) -> Command:
    return "HSET", keys.progress_of(player), _REVISION_FIELD, stored.revision, _PROGRESS_FIELD, stored.packed


class ProgressStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def load(self, player: str) -> StoredProgress:
        fields = await self._redis.hgetall(keys.progress_of(player))
        return StoredProgress(str(fields.get(_REVISION_FIELD, "")), str(fields.get(_PROGRESS_FIELD, "")))

    @or_unavailable
    async def replace(self, player: str, before: StoredProgress, after: StoredProgress) -> bool:
        """False if another write has come since `before` was read, or if the player has been deleted."""
        is_unchanged = "EXPECT", keys.progress_of(player), _REVISION_FIELD, before.revision
        return await self._writer.write([expect_player(player), is_unchanged, _save_command(player, after)])

    @or_unavailable
    async def remove_player(self, player: str) -> None:
        await self._writer.write([("UNLINK", keys.progress_of(player))])
