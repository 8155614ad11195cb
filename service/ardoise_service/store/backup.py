"""The contents of Redis and of the archive as the items of a backup, and back. The items are a stored format.

Indexes, positions and jobs are left out, since they are derived from the rest.
"""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import Any

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, encode
from ardoise_core.engine.log import Entry
from ardoise_core.engine.replay import last_position
from ardoise_service.lib.fast_json import json_text
from ardoise_service.model.hosted_match import HostedMatch, Status
from ardoise_service.model.match_jobs import is_settled, jobs_for
from ardoise_service.store import keys, stored_group, stored_tournament
from ardoise_service.store.active_players import back_up_active_players, restore_active_players
from ardoise_service.store.admin_log import read_logged_action
from ardoise_service.store.archive import MatchArchive
from ardoise_service.store.archived_match import ListedMatch, listed_match
from ardoise_service.store.atomic_reads import READ_SCRIPT
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.bans import derived_ban_commands
from ardoise_service.store.blocks import block_commands
from ardoise_service.store.clock import Clock
from ardoise_service.store.host_words import restore_host_words
from ardoise_service.store.match_indexes import index_commands
from ardoise_service.store.players import derived_account_commands
from ardoise_service.store.progress import restore_progress_commands
from ardoise_service.store.puzzle_results import PuzzleResultStore, restore_puzzle_results
from ardoise_service.store.ratings import leaderboard_commands, read_skill
from ardoise_service.store.recovery_phrases import read_phrases
from ardoise_service.store.reports import read_report, report_commands
from ardoise_service.store.sign_up_codes import SignUpCodeStore, restore_sign_up_codes
from ardoise_service.store.stored_match import (
    CLOSED_OFFER_FIELD,
    METADATA_FIELD,
    PACKED_LOG_FIELD,
    expire_receipts,
    match_commands,
    next_revision,
    read_log,
    read_metadata,
)
from ardoise_service.store.tokens import grant_commands, read_grant
from ardoise_service.store.unfinished_erasures import UnfinishedErasures
from ardoise_service.store.word_suggestions import WordSuggestionStore, restore_word_suggestions

Item = dict[str, Any]
"""Its `kind` is one of those in `_restore_commands`."""
_SCAN_COUNT = 500
_ROWS_PER_WRITE = 500


class BackupStore:
    def __init__(self, redis: Redis, archive: MatchArchive | None = None) -> None:
        self._redis = redis
        self._archive = archive
        self._writer = AtomicWriter(redis)
        # A script and not a transaction: when it is full, Redis 7.0 or older refuses even a read in MULTI.
        self._read_script = redis.register_script(READ_SCRIPT)

    async def items(self) -> AsyncIterator[Item]:
        """Each item is read at one instant, while the service runs."""
        push_key = await self._redis.get(keys.PUSH_KEY)
        heartbeat = await self._redis.hgetall(keys.HEARTBEAT)
        active = await back_up_active_players(self._redis)
        yield {
            "kind": "service",
            "pushKey": push_key,
            "pulse": heartbeat,
            "activePlayers": active,
            "signUpCodes": await SignUpCodeStore(self._redis).backup_items(),
            "hostWords": await self._redis.hgetall(keys.HOST_WORDS),
            "wordSuggestions": await WordSuggestionStore(self._redis).backup_item(),
        }

        # Players and groups hold the scores and come first, so no match that ends meanwhile counts twice.
        # Players are scanned again at the end, so that none who registered meanwhile is missing from a match.
        # The archive is read after Redis, so it has any match that left Redis before the scan reached it.
        done: set[str] = set()
        for part in (
            self._scan(keys.player, self._read_player, done),
            self._scan(keys.group, self._read_group, done),
            self._scan(keys.tournament, self._read_tournament, done),
            self._scan(keys.match, self._read_match, done),
            self._archived_matches(done),
            PuzzleResultStore(self._redis).backup_items(),
            self._scan(keys.player, self._read_player, done),
            self._scan(keys.report, self._read_report, done),
        ):
            async for item in part:
                yield item
        if admin_log := await self._redis.lrange(keys.ADMIN_LOG, 0, -1):
            yield {"kind": "adminLog", "entries": admin_log}

    async def is_empty(self) -> bool:
        """Whether there is no player and no match."""
        for key_of in (keys.player, keys.match):
            async for _ in self._redis.scan_iter(key_of("*"), _SCAN_COUNT):
                return False
        return self._archive is None or await self._archive.count() == 0

    async def is_being_served(self) -> bool:
        clock = Clock(self._redis)
        await clock.read()
        return clock.has_heartbeat()

    async def has_been_served(self) -> bool:
        return bool(await self._redis.exists(keys.HEARTBEAT, keys.PUSH_KEY))

    async def try_writing(self) -> None:
        """Raises if Redis takes no writes. It leaves nothing behind, either way."""
        await self._writer.write([("SET", keys.lock("restore"), 1), ("DEL", keys.lock("restore"))])

    async def clear(self) -> None:
        if self._archive:
            await self._archive.clear()
        async for key in self._redis.scan_iter(f"{keys.PREFIX}*", _SCAN_COUNT):
            await self._redis.unlink(key)

    async def restore(self, items: Iterable[Item]) -> None:
        """Archived matches go straight to the archive, if there is one: Redis may have no room for them."""
        rows: list[ListedMatch] = []
        erasures = UnfinishedErasures(self._redis)
        for item in items:
            _note_people(item, erasures)
            if self._archive and (row := _archive_row(item)):
                rows.append(row)
                if len(rows) == _ROWS_PER_WRITE:
                    await self._archive.add(rows)
                    rows = []
            else:
                await self._writer.write(_restore_commands(item))
        if self._archive and rows:
            await self._archive.add(rows)
        await erasures.schedule()

    async def _scan(
        self, key_of: Callable[[str], str], read_item: Callable[[str], Awaitable[Item | None]], done: set[str]
    ) -> AsyncIterator[Item]:
        """It adds to `done` the key of each item that it gives."""
        async for key in self._redis.scan_iter(key_of("*"), _SCAN_COUNT):
            if key not in done and (item := await read_item(key.rpartition(":")[2])):
                done.add(key)
                yield item

    async def _archived_matches(self, done: set[str]) -> AsyncIterator[Item]:
        if self._archive is None:
            return
        async for row in self._archive.every_match():
            if keys.match(row.id) not in done:
                item = _match_item(row.card, row.closed_offer, row.read_log(), row.read_receipts())
                yield {**item, "isArchived": True}

    async def _read_atomically(self, *reads: Command) -> list[Any]:
        """Redis's raw answers, in which a hash or a sorted set is a flat list."""
        key_names = [str(key) for _, key, *_ in reads]
        arguments = [json_text([name, *rest]) for name, _, *rest in reads]
        return list(await self._read_script(key_names, arguments))

    async def _read_player(self, player: str) -> Item | None:
        account, subscriptions, ratings, grants, blocked, opponents, uploads = await self._read_atomically(
            ("HGETALL", keys.player(player)),
            ("HGETALL", keys.subscriptions_of(player)),
            ("HGETALL", keys.ratings_of(player)),
            ("HVALS", keys.tokens_of(player)),
            ("SMEMBERS", keys.blocked_by(player)),
            ("ZRANGE", keys.opponents_of(player), "0", "-1", "WITHSCORES"),
            ("HGETALL", keys.uploads_of(player)),
        )
        if not account:
            return None
        last_played = _as_dict(opponents)
        scores = await self._read_atomically(
            *(("HGETALL", keys.score_against(player, opponent)) for opponent in last_played)
        )
        return {
            "kind": "player",
            "player": _as_dict(account),
            "subscriptions": _as_dict(subscriptions),
            "ratings": _as_dict(ratings),
            "uploads": _as_dict(uploads),
            "progress": await self._redis.hgetall(keys.progress_of(player)),
            "ladder": await self._redis.hgetall(keys.ladder_of(player)),
            "tokens": grants,
            "blocked": sorted(blocked),
            "met": [
                [opponent, int(float(played_at)), _as_dict(score)]
                for (opponent, played_at), score in zip(last_played.items(), scores, strict=True)
            ],
        }

    async def _read_group(self, group_id: str) -> Item | None:
        stored = await self._redis.hgetall(keys.group(group_id))
        return {"kind": "group", "group": stored} if stored else None

    async def _read_tournament(self, tournament_id: str) -> Item | None:
        stored = await self._redis.hgetall(keys.tournament(tournament_id))
        return {"kind": "tournament", "tournament": stored} if stored else None

    async def _read_report(self, report_id: str) -> Item | None:
        key = keys.report(report_id)
        stored, time_left = await self._read_atomically(("HGETALL", key), ("PTTL", key))
        return {"kind": "report", "report": _as_dict(stored), "timeLeft": time_left} if stored else None

    async def _read_match(self, match_id: str) -> Item | None:
        (metadata, closed_offer, packed_log), lines, receipts = await self._read_atomically(
            ("HMGET", keys.match(match_id), METADATA_FIELD, CLOSED_OFFER_FIELD, PACKED_LOG_FIELD),
            ("LRANGE", keys.log(match_id), "0", "-1"),
            ("HGETALL", keys.receipts(match_id)),
        )
        if not metadata:
            return None
        return _match_item(metadata, closed_offer, read_log(packed_log, lines), _as_dict(receipts))


def _match_item(metadata: str, closed_offer: str | None, log: list[Entry], receipts: dict[str, str]) -> Item:
    lines = [json_text(encode(entry)) for entry in log]
    item = {"kind": "match", "card": metadata, "log": lines, "receipts": receipts}
    if closed_offer:
        item["closedOffer"] = closed_offer
    return item


def _as_dict(flat: list[str]) -> dict[str, str]:
    return dict(zip(flat[::2], flat[1::2], strict=True))


def check_item(item: Item) -> None:
    """Raises if the item could not be restored. A match is replayed for that, by its own rules version."""
    _restore_commands(item)


def _note_people(item: Item, erasures: UnfinishedErasures) -> None:
    if item["kind"] == "player":
        opponents = [opponent for opponent, *_ in item["met"]]
        erasures.note_player(item["player"]["id"], [*opponents, *item["blocked"]])
    elif item["kind"] == "group":
        erasures.note_group(stored_group.read_group(item["group"]).group)
    elif item["kind"] == "tournament":
        erasures.note_named(stored_tournament.read_tournament(item["tournament"]).tournament.players)
    elif item["kind"] == "match":
        erasures.note_match(read_metadata(item["card"], None))
    elif item["kind"] == "puzzleResults":
        erasures.note_named(item["results"])


def _restore_commands(item: Item) -> list[Command]:
    by_kind = {
        "service": _restore_service,
        "player": _restore_player,
        "group": _restore_group,
        "tournament": _restore_tournament,
        "match": _restore_match,
        "puzzleResults": restore_puzzle_results,
        "report": _restore_report,
        "adminLog": _restore_admin_log,
    }
    return by_kind[item["kind"]](item)


def _set_fields(key: str, fields: dict[str, Any]) -> list[Command]:
    return [("HSET", key, name, value) for name, value in fields.items()]


def _restore_service(item: Item) -> list[Command]:
    # With the old heartbeat, the time since the backup counts as an outage, and costs nobody a match.
    commands = _set_fields(keys.HEARTBEAT, item["pulse"])
    commands += restore_active_players(item.get("activePlayers", {}))
    commands += restore_sign_up_codes(item.get("signUpCodes", ()))
    commands += restore_host_words(item.get("hostWords", {}))
    commands += restore_word_suggestions(item.get("wordSuggestions", {}))
    if item["pushKey"]:
        commands.append(("SET", keys.PUSH_KEY, item["pushKey"]))
    return commands


def _restore_player(item: Item) -> list[Command]:
    player = item["player"]["id"]
    commands = [
        *_set_fields(keys.player(player), item["player"]),
        *_set_fields(keys.subscriptions_of(player), item["subscriptions"]),
        *_set_fields(keys.ratings_of(player), item["ratings"]),
        *_set_fields(keys.uploads_of(player), item.get("uploads", {})),
        *restore_progress_commands(player, item.get("progress", {})),
        *_set_fields(keys.ladder_of(player), item.get("ladder", {})),
        *derived_account_commands(item["player"]),
    ]
    for digest in read_phrases(item["player"]).digests:
        commands.append(("SET", keys.recovery(digest), player))
    grants = list(map(read_grant, item["tokens"]))
    for grant in grants:
        commands += grant_commands(grant)
    commands += derived_ban_commands(item["player"], grants)
    for game, skill in item["ratings"].items():
        commands += leaderboard_commands(player, game, read_skill(skill))
    for other in item["blocked"]:
        commands += block_commands(player, other)
    for opponent, played_at, score in item["met"]:
        commands.append(("ZADD", keys.opponents_of(player), played_at, opponent))
        commands += _set_fields(keys.score_against(player, opponent), score)
    return commands


def _restore_group(item: Item) -> list[Command]:
    return stored_group.restore_commands(item["group"])


def _restore_tournament(item: Item) -> list[Command]:
    return stored_tournament.restore_commands(item["tournament"])


def _restore_report(item: Item) -> list[Command]:
    return report_commands(read_report(item["report"]), int(item["timeLeft"]))


def _restore_admin_log(item: Item) -> list[Command]:
    for text in item["entries"]:
        read_logged_action(text)
    return [("RPUSH", keys.ADMIN_LOG, text) for text in item["entries"]]


def _replay(item: Item) -> tuple[HostedMatch, list[Entry]]:
    metadata = read_metadata(item["card"], item.get("closedOffer"))
    log = [decode(Entry, json.loads(line)) for line in item["log"]]
    referee = metadata.referee()
    return HostedMatch(metadata, referee, last_position(referee, log), next_revision(None)), log


def _archive_row(item: Item) -> ListedMatch | None:
    """None if the item belongs in Redis."""
    if not item.get("isArchived"):
        return None
    match, log = _replay(item)
    return listed_match(match, log, item["receipts"]) if is_settled(match) else None


def _restore_match(item: Item) -> list[Command]:
    match, log = _replay(item)
    metadata = match.metadata
    commands = match_commands(None, match, log) + index_commands(None, match)
    commands += [("ZADD", keys.DUE, due, job) for job, due in jobs_for(match).items()]
    commands += _set_fields(keys.receipts(match.id), item["receipts"])
    commands.append(expire_receipts(match))
    if metadata.code and match.status is not Status.WAITING:
        commands.append(("DEL", keys.code(metadata.code)))
    return commands
