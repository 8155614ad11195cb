"""The directory of the bot accounts that ask to be listed, and that the host has approved."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import games
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_offset
from ardoise_service.common.players import public_player
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.model.accounts import Account


@dataclass(frozen=True, slots=True)
class ListedBot:
    """A bot account in the directory. Anyone can pose as a bot, so it is a stranger."""

    id: Annotated[str, "To challenge it, give this as the `opponent` of a new match."]
    name: Annotated[str, "As the host approved it."]
    games: Annotated[tuple[str, ...], "The ids of the games that it says it plays."]
    is_online: Annotated[bool, "Whether it has followed or read its inbox or its turns in the last minute."]


@dataclass(frozen=True, slots=True)
class ListedBotPage:
    """A page of the directory."""

    items: Annotated[tuple[ListedBot, ...], "Those that are online, then the others. Each by seniority."]
    next: Next


async def list_bots(
    services: Services,
    caller: Caller,
    game: Annotated[str | None, "Keep only the bots that play this game."] = None,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> ListedBotPage:
    """The bots by other people that the caller can challenge."""
    require_strangers_allowed(services)
    offset = read_offset(cursor)
    wanted = None if game is None else games.load(game).id
    accounts = [
        account
        for account in await listed_bots(services, caller)
        if account.preferences.accepts_challenges and (wanted is None or wanted in account.bot_listing.games)
    ]
    online = await services.presence.online_among([account.id for account in accounts])
    accounts.sort(key=lambda account: account.id not in online)
    items = tuple(
        ListedBot(
            id=account.id,
            name=public_player(account, caller.language).name,
            games=account.bot_listing.games,
            is_online=account.id in online,
        )
        for account in accounts[offset : offset + limit]
    )
    return ListedBotPage(items, next=str(offset + limit) if len(accounts) > offset + limit else None)


async def listed_bots(services: Services, caller: Caller) -> list[Account]:
    """Without the banned, the renamed, and those that a block keeps from the caller."""
    accounts = await services.players.accounts(await services.bot_listings.approved_ids())
    blocked = await services.blocks.blocked_either_way(caller.player, accounts) if caller.player else set()
    return [account for account in accounts.values() if account.is_listed_bot and account.id not in blocked]
