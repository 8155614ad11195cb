"""A bot account's own listing: asking for it, withdrawing it, and reading where it stands."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_core.engine.shapes import Sized
from ardoise_core.games import load as load_game
from ardoise_service.common.callers import Caller
from ardoise_service.common.players import account_of
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.accounts import Account
from ardoise_service.model.bot_listings import ListingStatus
from ardoise_service.model.refusals import Forbidden

MAX_GAMES = 100


@dataclass(frozen=True, slots=True)
class LadderRating:
    """A bot account's strength in one game."""

    game: Annotated[str, "The game's id."]
    rating: Annotated[int, "On the ladder's scale, where our easy bot has 1,000."]
    matches: Annotated[int, "How many ladder matches have counted."]
    matches_needed: Annotated[int, "How many more against our levels it needs to be on the ladder."]


@dataclass(frozen=True, slots=True)
class MyListing:
    """Where the caller stands with the directory of bots, and on their ladder."""

    status: Annotated[ListingStatus, "Only a bot that is `listed` is shown, and plays ladder matches."]
    games: Annotated[tuple[str, ...], "Those that it asks to be listed for."]
    asked_at: Annotated[str | None, "When it first asked (RFC 3339). Null if it never has."]
    approved_name: Annotated[str | None, "The name under which the host last approved it, if ever."]
    ratings: Annotated[tuple[LadderRating, ...], "In each game in which a ladder match has counted."]


async def my_listing(services: Services, caller: Caller) -> MyListing:
    """Whether the caller is in the directory of bots, and their ratings on the ladder."""
    account = await account_of(services, caller)
    listing = account.bot_listing
    records = await services.ladder.records_of(account.id)
    return MyListing(
        status=account.listing_status,
        games=listing.games,
        asked_at=timestamp(listing.asked_at) if listing.asked_at else None,
        approved_name=listing.approved_name,
        ratings=tuple(
            LadderRating(game, record.rating(game), record.matches, record.matches_needed)
            for game, record in records.items()
        ),
    )


async def ask_to_be_listed(
    services: Services,
    caller: Caller,
    games: Annotated[tuple[str, ...], Sized(1, MAX_GAMES), "The ids of the games that the bot plays."],
) -> MyListing:
    """As a bot account, ask the host for a place in the directory. Changing its games needs no approval."""
    require_strangers_allowed(services)
    return await _set_games(services, caller, {load_game(game).id for game in games})


async def withdraw_listing(services: Services, caller: Caller) -> MyListing:
    """Leave the directory and the ladder. The ratings and the host's answer are kept for a return."""
    return await _set_games(services, caller, ())


async def _set_games(services: Services, caller: Caller, games: Collection[str]) -> MyListing:
    for _ in attempts_or_busy():
        account = await account_of(services, caller)
        require_bot_account(account)
        listing = replace(account.bot_listing, games=tuple(sorted(games)))
        if listing == account.bot_listing:
            break
        listing = replace(listing, asked_at=listing.asked_at or services.clock.wall())
        if await services.bot_listings.save(account, listing):
            break
    return await my_listing(services, caller)


def require_bot_account(account: Account) -> None:
    if not account.is_program:
        raise Forbidden("NOT_A_BOT_ACCOUNT")
