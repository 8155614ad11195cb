"""Finding a player's account, and what anyone may see of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from ardoise_service.common.callers import Caller
from ardoise_service.common.services import Services
from ardoise_service.model.accounts import Account
from ardoise_service.model.ids import is_id
from ardoise_service.model.name_filter import name_among_friends, public_name
from ardoise_service.model.refusals import NotFound, Unauthenticated


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who plays, as anyone may know them."""

    id: Annotated[str, "Never changes."]
    name: Annotated[str, "To a stranger, an alias unless the chosen name is one that they may be shown."]
    is_program: Annotated[bool, "Whether this is a bot account."]


@dataclass(frozen=True, slots=True)
class OwnPlayer(Player):
    """A player as they know themselves: `name` is the one that they chose."""

    is_name_hidden: Annotated[bool, "Whether strangers get an alias in place of this name."]
    public_name: Annotated[str, "What strangers see: this name, or the alias in the caller's language."]


def public_player(account: Account, language: str) -> Player:
    if account.approved_name:
        return friend_player(account, language)
    return Player(account.id, public_name(account.name, account.id, language), account.is_program)


def friend_player(account: Account, language: str) -> Player:
    """For someone who met them by a code given by hand."""
    return Player(account.id, name_among_friends(account.name, account.id, language), account.is_program)


async def find_account(services: Services, player_id: str) -> Account:
    account = await services.players.account(player_id) if is_id(player_id) else None
    if account is None:
        raise NotFound("PLAYER_NOT_FOUND")
    return account


async def account_of(services: Services, caller: Caller) -> Account:
    account = await services.players.account(caller.require_player())
    if account is None:
        raise Unauthenticated("BAD_TOKEN")
    return account


async def any_directory_bot(services: Services, players: Iterable[str]) -> bool:
    """Whether one of them is, or once was, in the directory of bots."""
    accounts = await services.players.accounts(filter(is_id, players))
    return any(account.bot_listing.was_ever_listed for account in accounts.values())
