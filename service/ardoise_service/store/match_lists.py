"""Reading lists of matches, a page at a time. `match_indexes.py` writes them.

A list is the union of its members in Redis and in the archive. Redis is read first: a match reaches the
archive before it leaves Redis, so one that moves between the two reads is seen at least once.
"""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from redis.asyncio import Redis
from redis.asyncio.client import Pipeline

from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.ids import is_id
from ardoise_service.model.inbox import InboxSection
from ardoise_service.model.refusals import Unavailable, UnknownRules
from ardoise_service.shielding import shielded
from ardoise_service.store import keys
from ardoise_service.store.archive import MatchArchive
from ardoise_service.store.connection import or_unavailable
from ardoise_service.store.match_indexes import match_id_in, memberships_of

INBOX_PATIENCE_SECONDS = 1.0
"""How long an inbox waits for its archived results, before it comes without them."""


@dataclass(frozen=True, slots=True)
class StoredPage:
    matches: list[HostedMatch]
    next: str | None
    """The cursor of the next page, if there is one."""
    unknown_rules: UnknownRules | None
    """Set if a match is left out because only a newer release can read it."""

    def require_complete(self) -> None:
        if self.unknown_rules:
            raise self.unknown_rules


@dataclass(frozen=True, slots=True)
class InboxPage(StoredPage):
    sizes: dict[InboxSection, int]
    """Of the whole inbox, less its archived results."""
    has_pushes: bool
    """Whether one of the player's devices takes pushes."""


class MatchLoader(Protocol):
    """`MatchStore`, or something that keeps some of its answers."""

    async def load_many(
        self, match_ids: Sequence[str], *, live_only: bool = False
    ) -> list[HostedMatch | UnknownRules | None]: ...


class MatchLists:
    """All but the inbox and `results_after` come newest first."""

    def __init__(self, redis: Redis, matches: MatchLoader, archive: MatchArchive | None) -> None:
        self._archive = archive
        self._redis = redis
        self._matches = matches

    def loading_with(self, loader: MatchLoader) -> "MatchLists":
        return MatchLists(self._redis, loader, self._archive)

    async def matches_of(self, player: str, cursor: str | None, count: int) -> StoredPage:
        return await self._newest_first(player, keys.matches_of(player), cursor, count)

    async def results_of(
        self, player: str, opponent: str | None, cursor: str | None, count: int
    ) -> StoredPage:
        """The matches that were played out, against anyone or against one opponent."""
        if opponent and not is_id(opponent):
            return StoredPage([], None, None)
        key = keys.results_against(player, opponent) if opponent else keys.results_of(player)
        return await self._newest_first(player, key, cursor, count)

    async def results_after(self, player: str, cursor: str | None, count: int) -> StoredPage:
        """The matches that were played out, oldest first."""
        return await self._in_order(player, keys.results_of(player), cursor, count, descending=False)

    async def imports_of(self, player: str, cursor: str | None, count: int) -> StoredPage:
        return await self._newest_first(player, keys.imports_of(player), cursor, count)

    async def invitations_of(self, player: str, cursor: str | None, count: int) -> StoredPage:
        """Every match with a seat kept for this player, whether or not it still waits."""
        return await self._newest_first(player, keys.invitations_of(player), cursor, count)

    @or_unavailable
    async def inbox_of(
        self, player: str, cursor: str | None, count: int, section: InboxSection | None = None
    ) -> InboxPage:
        """A page of the inbox or of one of its sections, most urgent first.

        It never fails for want of the archive: it then comes without the results that are archived.
        """
        key = keys.inbox_of(player)
        start, end = _bounds_of(section) if section else ("-", "+")
        async with self._redis.pipeline() as reads:
            reads.zrangebylex(key, f"({cursor}" if cursor else start, end, 0, count + 1)
            _queue_size_reads(reads, key)
            reads.hget(keys.ARCHIVED_RESULTS, player)
            reads.exists(keys.subscriptions_of(player))
            members, *sizes, has_archived_results, has_pushes = await reads.execute()
        page = None
        if has_archived_results and section in (None, InboxSection.RESULTS):
            page = await self._with_archived_results(key, members, cursor, count)
        if page is None:
            page = await self._load_page(key, members, count)
            # A result may have been archived between the read of its member and that of its match.
            loaded = {match.id for match in page.matches}
            results = (member for member in members[:count] if member.startswith(InboxSection.RESULTS))
            if any(match_id_in(member) not in loaded for member in results):
                page = await self._with_archived_results(key, members, cursor, count) or page
        size_by_section = dict(zip(InboxSection, sizes, strict=True))
        return InboxPage(page.matches, page.next, page.unknown_rules, size_by_section, bool(has_pushes))

    @or_unavailable
    async def count_left_to_bots(self, player: str) -> int:
        """The matches in play that this player created, and in which a bot has taken their seat."""
        return await self._redis.zcard(keys.left_to_bots_by(player))

    @or_unavailable
    async def open_match_ids(self, player: str) -> set[str]:
        """Of the unfinished matches in which this player has a seat."""
        async with self._redis.pipeline() as reads:
            for section in (InboxSection.TURNS, InboxSection.WAITING):
                reads.zrangebylex(keys.inbox_of(player), *_bounds_of(section))
            return {match_id_in(member) for members in await reads.execute() for member in members}

    @or_unavailable
    async def inbox_sizes(self, player: str) -> dict[InboxSection, int]:
        async with self._redis.pipeline() as reads:
            _queue_size_reads(reads, keys.inbox_of(player))
            return dict(zip(InboxSection, await reads.execute(), strict=True))

    @or_unavailable
    async def remove_player(self, player: str) -> None:
        """Once their lists are empty."""
        await self._redis.srem(keys.ARCHIVED_PLAYERS, player)

    async def _newest_first(self, player: str, key: str, cursor: str | None, count: int) -> StoredPage:
        return await self._in_order(player, key, cursor, count, descending=True)

    async def _in_order(
        self, player: str, key: str, cursor: str | None, count: int, *, descending: bool
    ) -> StoredPage:
        members = await self._members_in_redis(key, cursor, count, descending=descending)
        if self._archive is None:
            return await self._load_page(key, members, count)
        try:
            return await self._merged_page(self._archive, key, members, cursor, count, descending=descending)
        except Unavailable:
            page = await self._load_page(key, members, count)
            # Asked last, since a match may have been archived while the page was loading.
            if await self._has_archived_matches(player):
                raise
            return page

    @or_unavailable
    async def _has_archived_matches(self, player: str) -> bool:
        return bool(await self._redis.sismember(keys.ARCHIVED_PLAYERS, player))

    @or_unavailable
    async def _members_in_redis(
        self, key: str, cursor: str | None, count: int, *, descending: bool
    ) -> list[str]:
        read = self._redis.zrevrangebylex if descending else self._redis.zrangebylex
        start, end = ("+", "-") if descending else ("-", "+")
        return list(map(str, await read(key, f"({cursor}" if cursor else start, end, 0, count + 1)))

    async def _with_archived_results(
        self, key: str, members: Sequence[str], cursor: str | None, count: int
    ) -> StoredPage | None:
        """None if this page of an inbox cannot hold a result, or if the archive does not answer in time."""
        ends_before_results = len(members) > count and members[count] < InboxSection.RESULTS
        begins_after_results = cursor is not None and cursor >= InboxSection.WAITING
        archive = self._archive
        if archive is None or ends_before_results or begins_after_results:
            return None

        async def merge() -> StoredPage | None:
            with contextlib.suppress(Unavailable):
                return await self._merged_page(archive, key, members, cursor, count, descending=False)
            return None

        await archive.database.load_driver()
        with contextlib.suppress(TimeoutError):
            # Left to run, a read that hangs times out, and the next ones are then refused at once.
            return await asyncio.wait_for(shielded(merge()), INBOX_PATIENCE_SECONDS)
        return None

    async def _merged_page(
        self,
        archive: MatchArchive,
        key: str,
        in_redis: Sequence[str],
        cursor: str | None,
        count: int,
        *,
        descending: bool,
    ) -> StoredPage:
        archived = await archive.members(key, cursor, count + 1, descending=descending)
        members = sorted({*in_redis, *archived}, reverse=descending)
        return await self._load_page(key, members, count, only_archived={*archived} - {*in_redis})

    async def _load_page(
        self, key: str, members: Sequence[str], count: int, only_archived: set[str] | None = None
    ) -> StoredPage:
        """One member more than `count` shows that there is a next page.

        `only_archived` is None for a page that leaves the archive alone.
        """
        shown = members[:count]
        match_ids = [match_id_in(member) for member in shown]
        loaded = await self._matches.load_many(match_ids, live_only=only_archived is None)
        matches: dict[str, HostedMatch] = {}
        for member, match in zip(shown, loaded, strict=True):
            if not isinstance(match, HostedMatch):
                continue
            # The archive's member may be that of a copy, of a match that has since changed in Redis.
            is_stale = (
                only_archived and member in only_archived and (key, member) not in memberships_of(match)
            )
            if not is_stale:
                matches[match.id] = match
        return StoredPage(
            matches=list(matches.values()),
            next=members[count - 1] if len(members) > count else None,
            unknown_rules=next((refusal for refusal in loaded if isinstance(refusal, UnknownRules)), None),
        )


def _bounds_of(section: InboxSection) -> tuple[str, str]:
    """In Redis's notation: from the section's digit, included, to the next digit, excluded."""
    return f"[{section}", f"({int(section) + 1}"


def _queue_size_reads(reads: Pipeline, inbox_key: str) -> None:
    for section in InboxSection:
        reads.zlexcount(inbox_key, *_bounds_of(section))
