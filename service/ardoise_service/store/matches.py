"""Loading and writing matches. Every change to one is a single compare-and-set.

A match that Redis lacks is looked for in the archive, and is changed there.
"""

import asyncio
import contextlib
import json
import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from redis import RedisError
from redis.asyncio import Redis

from ardoise_core.engine.codec import decode
from ardoise_core.engine.game import Trait
from ardoise_core.engine.log import Entry
from ardoise_service.lib.lru import LruDict
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.idempotency import Receipt
from ardoise_service.model.match_jobs import is_settled, jobs_for
from ardoise_service.model.refusals import Unavailable, UnknownRules
from ardoise_service.shielding import shielded
from ardoise_service.store import keys
from ardoise_service.store.archive import MatchArchive
from ardoise_service.store.archived_match import ArchivedMatch, ListedMatch, listed_match
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.effects import effect_commands
from ardoise_service.store.host_words import HostWordStore
from ardoise_service.store.job_schedule import cancel_command
from ardoise_service.store.match_indexes import index_commands
from ardoise_service.store.packing import unpack
from ardoise_service.store.position_cache import read_position
from ardoise_service.store.rebuilt_positions import RebuiltPositions
from ardoise_service.store.stored_group import group_topics
from ardoise_service.store.stored_match import (
    MATCH_FIELDS,
    delete_commands,
    match_commands,
    next_revision,
    queue_log_reads,
    read_log,
    read_metadata,
)

logger = logging.getLogger(__name__)
T = TypeVar("T")

CACHED_MATCHES = 2048
CODE_RESERVATION_SECONDS = 60
SHORT_LOG = 200
"""A log of more entries is packed and decoded in a thread."""


class MatchStore:
    """Loading a match whose rules only a newer release has raises `UnknownRules`."""

    def __init__(self, redis: Redis, archive: MatchArchive | None, host_words: HostWordStore) -> None:
        self._redis = redis
        self._archive = archive
        self._host_words = host_words
        self._writer = AtomicWriter(redis)
        self._cache = LruDict[str, HostedMatch](CACHED_MATCHES)
        self._rebuilt = RebuiltPositions()
        self._being_written: dict[int, HostedMatch] = {}
        self._shared_loads: dict[str, asyncio.Task[HostedMatch | None]] = {}

    # Reading

    def cached(self, match_id: str) -> HostedMatch | None:
        """The match as this process last read or wrote it. Only a write can tell whether it still is so."""
        return self._cache.get(match_id)

    def cached_at_revision(self, match_id: str, revision: int) -> HostedMatch | None:
        """A revision that is known to have been written, if this process has it at hand."""
        # The change feed may announce a write before Redis's answer to it is read.
        match = self._being_written.get(revision) or self._cache.get(match_id)
        return match if match and match.revision == revision and match.id == match_id else None

    @or_unavailable
    async def load(self, match_id: str) -> HostedMatch | None:
        match = await self.load_live(match_id)
        if match or self._archive is None:
            return match
        fields = (await self._archive.fields_of([match_id])).get(match_id)
        return await self._decode_and_cache(match_id, fields) if fields else None

    @or_unavailable
    async def load_live(self, match_id: str) -> HostedMatch | None:
        """From Redis alone, for a caller that has no use for an archived match."""
        fields = await self._redis.hmget(keys.match(match_id), MATCH_FIELDS)
        return await self._decode_and_cache(match_id, fields)

    async def load_shared(self, match_id: str) -> HostedMatch | None:
        """Those who ask at the same moment, as all the followers of a match do, share one read."""

        async def load() -> HostedMatch | None:
            # Whoever asks once the read has begun may know of a later change, and needs another read.
            del self._shared_loads[match_id]
            return await self.load(match_id)

        if match_id not in self._shared_loads:
            self._shared_loads[match_id] = asyncio.create_task(load())
        return await shielded(self._shared_loads[match_id])

    @or_unavailable
    async def load_many(
        self, match_ids: Sequence[str], *, live_only: bool = False
    ) -> list[HostedMatch | UnknownRules | None]:
        """A match with unknown rules returns its refusal, so that the others still load."""
        async with self._redis.pipeline(transaction=False) as reads:
            for match_id in match_ids:
                reads.hmget(keys.match(match_id), MATCH_FIELDS)
            fields_by_id = dict(zip(match_ids, await reads.execute(), strict=True))
        missing = [match_id for match_id, fields in fields_by_id.items() if fields[0] is None]
        if missing and self._archive and not live_only:
            fields_by_id |= await self._archive.fields_of(missing)
        loaded: list[HostedMatch | UnknownRules | None] = []
        for match_id in match_ids:
            try:
                loaded.append(await self._decode(fields_by_id[match_id]))
            except UnknownRules as refusal:
                loaded.append(refusal)
        return loaded

    @or_unavailable
    async def load_with_receipt(
        self, match_id: str, receipt_id: str
    ) -> tuple[HostedMatch | None, Receipt | None]:
        receipts_key = keys.receipts(match_id)
        async with self._redis.pipeline() as reads:
            reads.hmget(keys.match(match_id), MATCH_FIELDS)
            reads.hget(receipts_key, receipt_id)
            fields, receipt_text = await reads.execute()
        if fields[0] is None and (row := await self._archived_row(match_id)):
            fields, receipt_text = row.fields, row.read_receipts().get(receipt_id)
        # A receipt acknowledges a move, which a failover must then not take back.
        elif receipt_text and not await self._writer.wait_for_replicas(
            receipts_key, receipt_id, receipt_text
        ):
            return await self.load_with_receipt(match_id, receipt_id)
        receipt = decode(Receipt, json.loads(receipt_text)) if receipt_text else None
        return await self._decode_and_cache(match_id, fields), receipt

    @or_unavailable
    async def load_with_logs(self, match_ids: Sequence[str]) -> list[tuple[HostedMatch | None, list[Entry]]]:
        """In one round trip."""
        async with self._redis.pipeline() as reads:
            for match_id in match_ids:
                reads.hmget(keys.match(match_id), MATCH_FIELDS)
                queue_log_reads(reads, match_id)
            answers = await reads.execute()
        loaded = []
        for match_id, fields, packed_log, lines in zip(
            match_ids, answers[::3], answers[1::3], answers[2::3], strict=True
        ):
            if fields[0] is None and (row := await self._archived_row(match_id)):
                fields, packed_log = row.fields, row.log
            match = await self._decode(fields)
            log = await _work_on_log(match.log_length if match else 0, partial(read_log, packed_log, lines))
            loaded.append((match, log))
        return loaded

    @or_unavailable
    async def log_of(self, match: HostedMatch) -> list[Entry]:
        """The log up to this state of the match, whatever has been played since it was loaded."""
        return await self._load_log(match.id, match.log_length)

    # Invitation codes

    @or_unavailable
    async def reserve_code(self, code: str, match_id: str) -> bool:
        """Hold a code for a match about to be created. False if it is taken."""
        return bool(await self._redis.set(keys.code(code), match_id, nx=True, ex=CODE_RESERVATION_SECONDS))

    @or_unavailable
    async def id_for_code(self, code: str) -> str | None:
        match_id = await self._redis.get(keys.code(code))
        return None if match_id is None else str(match_id)

    # Writing

    @or_unavailable
    async def write(
        self, before: HostedMatch | None, change: Change, now: int, earlier_log: Sequence[Entry] | None = None
    ) -> HostedMatch | None:
        """The match as written, or None if another change came first. Use cases call `commit` instead.

        `earlier_log` is that of `before`, if the caller has read it already.
        """
        revision = next_revision(before)
        after = change.match.with_revision(revision)
        entries = change.entries
        if before and entries and after.status is Status.FINISHED:
            # The log of a finished match is packed whole.
            entries = [*(await self.log_of(before) if earlier_log is None else earlier_log), *entries]

        commands = await _work_on_log(len(entries), partial(match_commands, before, after, entries))
        commands += index_commands(before, after)
        effects = [command for effect in change.effects for command in effect_commands(effect, after, now)]
        topics = [f"{after.id}@{revision}", *_player_topics(before, after), *group_topics(before, after)]

        self._being_written[revision] = after
        try:
            if await self._writer.write(commands + effects, topics):
                if before and self._archive and is_settled(before) and _people_in(before) - _people_in(after):
                    await self._replace_any_copy(self._archive, after.id)
            elif not (before and await self._write_archived(before, after, effects, topics)):
                return None
        finally:
            del self._being_written[revision]
        self._cache.put(after.id, after)
        return after

    @or_unavailable
    async def remove(self, match: HostedMatch) -> bool:
        """Delete a match and every trace of it. False if it has changed since it was loaded."""
        self._cache.pop(match.id, None)
        topics = [match.id, *_people_in(match)]
        if self._archive and is_settled(match):
            # An archiver may have copied it. Deleted from Redis first, it would come back after a crash.
            await self.move_to_archive([match.id])
            return await self._write_archived(match, None, [], topics)
        commands = [*delete_commands(match), *map(cancel_command, jobs_for(match))]
        return await self._writer.write(commands + index_commands(match, None), topics)

    # The archive

    @or_unavailable
    async def move_to_archive(self, match_ids: Sequence[str]) -> int:
        """Returns how many moved. One that is not settled, or changes meanwhile, stays in Redis."""
        assert self._archive
        # Not a transaction, which would hold Redis up. A change between two reads fails the revision's check.
        async with self._redis.pipeline(transaction=False) as reads:
            for match_id in match_ids:
                reads.hmget(keys.match(match_id), MATCH_FIELDS)
                queue_log_reads(reads, match_id)
                reads.hgetall(keys.receipts(match_id))
            answers = await reads.execute()
        settled: list[tuple[HostedMatch, ListedMatch]] = []
        for number, match_id in enumerate(match_ids):
            fields, packed_log, lines, receipts = answers[4 * number : 4 * number + 4]
            try:
                match = await self._decode(fields)
                if match and is_settled(match):
                    settled.append(
                        (match, listed_match(match, packed_log or read_log(None, lines), receipts))
                    )
            except UnknownRules:
                # It is left for a newer release.
                continue
            except (Unavailable, RedisError):
                raise
            except Exception as error:
                logger.warning("The match %s cannot be read, and is not archived: %r", match_id, error)
            # The sweeper shares this event loop.
            await asyncio.sleep(0)
        return len(await self._archive.move_in(settled)) if settled else 0

    async def _write_archived(
        self,
        before: HostedMatch,
        after: HostedMatch | None,
        effects: Sequence[Command],
        topics: Sequence[str],
    ) -> bool:
        """False if the match is not archived, or has changed. Its effects, in Redis, follow its commit."""
        if not (self._archive and is_settled(before)) or await self._redis.exists(keys.match(before.id)):
            return False
        checks = [command for command in effects if command[0] == "EXPECT"]
        if checks and not await self._writer.write(checks):
            return False
        if not await self._archive.replace(before, after):
            return False
        if not await self._writer.write(effects, topics):
            # A check has failed since. The match has changed all the same, and its streams must hear of it.
            await self._writer.write([], topics)
            return False
        return True

    async def _replace_any_copy(self, archive: MatchArchive, match_id: str) -> None:
        """An archiver may have copied the match with the name of a player who has just been taken out."""
        # A match that was copied is due, so the next pass of an archiver does this if the database is away.
        with contextlib.suppress(Unavailable):
            if await archive.has_copy(match_id):
                await self.move_to_archive([match_id])

    async def _archived_row(self, match_id: str) -> ArchivedMatch | None:
        return (await self._archive.rows_of([match_id])).get(match_id) if self._archive else None

    # Decoding

    async def _load_log(self, match_id: str, length: int) -> list[Entry]:
        async with self._redis.pipeline() as reads:
            queue_log_reads(reads, match_id)
            packed_log, lines = await reads.execute()
        if length and not (packed_log or lines) and (row := await self._archived_row(match_id)):
            packed_log = row.log
        log = await _work_on_log(length, partial(read_log, packed_log, lines))
        return log[:length]

    async def _decode(self, fields: Sequence[Any]) -> HostedMatch | None:
        """From the values of `MATCH_FIELDS`."""
        revision, log_length, position_text, metadata_text, closed_offer_text = fields
        if revision is None:
            return None
        metadata = read_metadata(metadata_text, closed_offer_text)
        referee = metadata.referee()
        position = read_position(referee.game, unpack(position_text) if position_text else None)
        if position is None:
            load_log = partial(self._load_log, metadata.id, int(log_length))
            position = await self._rebuilt.position(metadata.id, int(revision), referee, load_log)
        return HostedMatch(metadata, referee, position, int(revision))

    async def _decode_and_cache(self, match_id: str, fields: Sequence[Any]) -> HostedMatch | None:
        """A revision that is in the cache already needs no decoding."""
        match = self._cache.get(match_id)
        stored_revision = fields[0]
        if match is None or str(match.revision) != str(stored_revision):
            match = await self._decode(fields)
        if match:
            self._cache.put(match_id, match)
            if Trait.WORDS in match.referee.game.traits:
                # Its views and its timeouts are worked out with no wait, from the words as last read.
                await self._host_words.read()
        return match


async def _work_on_log(length: int, work: Callable[[], T]) -> T:
    return work() if length <= SHORT_LOG else await run_in_thread(work)


def _player_topics(before: HostedMatch | None, after: HostedMatch) -> list[str]:
    """In the form that `change_feed.py` reads."""
    # The players of `before` are told too, as one of them may just have left.
    people = _people_in(after, before)
    stays_in_play = before and before.status is after.status is Status.PLAYING
    return [f"{person}@" if stays_in_play else person for person in people]


def _people_in(*matches: HostedMatch | None) -> set[str]:
    """The ids of the players and invitees."""
    holders = [holder for match in matches if match for holder in match.metadata.seats]
    return {person for holder in holders if (person := holder.player_or_invitee)}
