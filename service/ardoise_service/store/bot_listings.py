"""The directory of bots. A listing is a field of its player's hash, and the lists follow from it."""

import json
from collections.abc import Mapping

from redis.asyncio import Redis

from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_service.model.accounts import Account
from ardoise_service.model.admin_log import LoggedAction
from ardoise_service.model.bot_listings import BotListing, ListingStatus
from ardoise_service.store import keys
from ardoise_service.store.admin_log import log_commands
from ardoise_service.store.atomic_writes import AtomicWriter, Command
from ardoise_service.store.connection import or_unavailable

_LISTING_FIELD = "botListing"
_INDEXED = ListingStatus.WAITING, ListingStatus.LISTED, ListingStatus.REFUSED


def read_listing(player_hash: Mapping[str, str]) -> BotListing:
    text = player_hash.get(_LISTING_FIELD)
    return decode(BotListing, json.loads(text)) if text else BotListing()


def _write_listing(listing: BotListing) -> str:
    return "" if listing == BotListing() else dump_json(encode(listing))


def unindex_commands(player: str) -> list[Command]:
    return [("ZREM", keys.bots(status), player) for status in _INDEXED]


def index_commands(player: str, listing: BotListing) -> list[Command]:
    """By the host's last answer. So a rename moves nobody, and the listed include those renamed since."""
    status = listing.status(listing.approved_name)
    return [("ZADD", keys.bots(status), listing.asked_at, player)] if status in _INDEXED else []


async def count_waiting_bots(redis: Redis) -> int:
    """Those that the host has never answered, and the listed that have been renamed since."""
    async with redis.pipeline(transaction=False) as reads:
        reads.zcard(keys.bots(ListingStatus.WAITING))
        for player in await redis.zrange(keys.bots(ListingStatus.LISTED), 0, -1):
            reads.hgetall(keys.player(str(player)))
        unanswered, *approved = await reads.execute()
    statuses = [read_listing(stored).status(stored.get("name")) for stored in approved]
    return int(unanswered) + statuses.count(ListingStatus.WAITING)


class BotListingStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._writer = AtomicWriter(redis)

    @or_unavailable
    async def save(self, account: Account, listing: BotListing, entry: LoggedAction | None = None) -> bool:
        """False if the account's name or listing has changed since it was read, or it has been deleted."""
        key = keys.player(account.id)
        return await self._writer.write(
            [
                ("EXPECT", key, "name", account.name),
                ("EXPECT", key, _LISTING_FIELD, _write_listing(account.bot_listing)),
                ("HSET", key, _LISTING_FIELD, _write_listing(listing)),
                *unindex_commands(account.id),
                *index_commands(account.id, listing),
                *(log_commands(entry) if entry else ()),
            ]
        )

    @or_unavailable
    async def approved_ids(self) -> list[str]:
        """The first to have asked come first. The host chose each, so they are few."""
        return list(map(str, await self._redis.zrange(keys.bots(ListingStatus.LISTED), 0, -1)))

    @or_unavailable
    async def newest_ids(self, status: ListingStatus, offset: int, count: int) -> list[str]:
        return list(map(str, await self._redis.zrevrange(keys.bots(status), offset, offset + count - 1)))
