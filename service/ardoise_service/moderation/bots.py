"""The host's say over the directory of bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_service.common.admins import ActionName, log_in_process, new_log_entry
from ardoise_service.common.arguments import PlayerId
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_offset
from ardoise_service.common.players import find_account
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.accounts import Account
from ardoise_service.model.bot_listings import BotListing, ListingStatus
from ardoise_service.model.name_filter import read_name
from ardoise_service.model.refusals import Conflict
from ardoise_service.moderation.players import AdminPlayer, describe_players


@dataclass(frozen=True, slots=True)
class AdminBot:
    """A bot account that has asked to be listed, as the host sees it."""

    player: Annotated[AdminPlayer, "Its account. While that is banned, it is shown to nobody."]
    status: Annotated[ListingStatus, "Where it stands."]
    games: Annotated[tuple[str, ...], "Those that it asks to be listed for."]
    asked_at: Annotated[str, "When it first asked (RFC 3339)."]
    approved_name: Annotated[str | None, "The name under which it was last approved, if ever."]
    is_online: Annotated[bool, "As in the directory."]


@dataclass(frozen=True, slots=True)
class AdminBotPage:
    """Some of the bot accounts that have asked to be listed."""

    items: Annotated[tuple[AdminBot, ...], "Newest first. Among those that wait, the renamed come first."]
    next: Next


async def list_bot_requests(
    services: Services,
    caller: Caller,
    status: Annotated[
        ListingStatus | None, "`waiting` if left out. No list is kept of the `unlisted`."
    ] = None,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> AdminBotPage:
    """The bot accounts that wait for approval, that are listed, or that were refused."""
    status = status or ListingStatus.WAITING
    offset = read_offset(cursor)
    approved = await services.players.accounts(reversed(await services.bot_listings.approved_ids()))
    first = [account for account in approved.values() if account.listing_status is status]
    # One more than the page holds shows whether there is a next page.
    accounts = first[offset : offset + limit + 1]
    if status is not ListingStatus.LISTED and len(accounts) <= limit:
        skipped = max(0, offset - len(first))
        ids = await services.bot_listings.newest_ids(status, skipped, limit + 1 - len(accounts))
        accounts += (await services.players.accounts(ids)).values()
    items = await _describe(services, caller, accounts[:limit])
    return AdminBotPage(items, next=str(offset + limit) if len(accounts) > limit else None)


async def approve_bot(
    services: Services,
    caller: Caller,
    player_id: PlayerId,
    name: Annotated[str | None, "The name that you have read. It is refused if the bot has another."] = None,
) -> AdminBot:
    """List a bot account. Everyone is then shown its name as it is, until it takes another."""
    require_strangers_allowed(services)

    def approved(account: Account) -> BotListing:
        if not account.bot_listing.games:
            raise Conflict("BOT_HAS_NOT_ASKED")
        if name is not None and read_name(name) != account.name:
            raise Conflict("BOT_RENAMED")
        return replace(account.bot_listing, approved_name=account.name, is_refused=False)

    return await _answer(services, caller, player_id, "approve-bot", approved)


async def refuse_bot(services: Services, caller: Caller, player_id: PlayerId) -> AdminBot:
    """Turn a bot account down, or take it out of the directory and the ladder. Its matches go on."""

    def refused(account: Account) -> BotListing:
        if not account.bot_listing.asked_at:
            raise Conflict("BOT_HAS_NOT_ASKED")
        return replace(account.bot_listing, is_refused=True)

    return await _answer(services, caller, player_id, "refuse-bot", refused)


async def _answer(
    services: Services,
    caller: Caller,
    player_id: str,
    action: ActionName,
    answered: Callable[[Account], BotListing],
) -> AdminBot:
    for _ in attempts_or_busy():
        account = await find_account(services, player_id)
        listing = answered(account)
        if listing == account.bot_listing:
            break
        entry = new_log_entry(services, caller, action, player=account.id)
        if await services.bot_listings.save(account, listing, entry):
            log_in_process(entry)
            break
    (bot,) = await _describe(services, caller, [replace(account, bot_listing=listing)])
    return bot


async def _describe(services: Services, caller: Caller, accounts: Sequence[Account]) -> tuple[AdminBot, ...]:
    online = await services.presence.online_among([account.id for account in accounts])
    return tuple(
        AdminBot(
            player=player,
            status=account.listing_status,
            games=account.bot_listing.games,
            asked_at=timestamp(account.bot_listing.asked_at),
            approved_name=account.bot_listing.approved_name,
            is_online=account.id in online,
        )
        for account, player in zip(accounts, await describe_players(services, caller, accounts), strict=True)
    )
