"""The lobby: the matches whose open seats are offered to anyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ardoise_core import games
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_match_cursor
from ardoise_service.common.player_history import has_history
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.matches.invitations import Invitation, invitation_of
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.pairing import is_closed_to
from ardoise_service.store.listings import Listing

LISTINGS_PER_READ = 200
_FEWEST_LOADED_AT_ONCE = 20
# A request that reaches either of these answers with a short page, and a cursor from which to go on.
MAX_LISTINGS_READ = 5000
MAX_MATCHES_LOADED = 400


@dataclass(frozen=True, slots=True)
class InvitationPage:
    """Some of the matches that are offered to anyone."""

    items: Annotated[tuple[Invitation, ...], "Newest first."]
    next: Next


async def lobby(
    services: Services,
    caller: Caller,
    game: Annotated[str | None, "Keep one game, by its id."] = None,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
    only_fit_for_strangers: Annotated[
        bool, "Leave out matches that lack their game's options for strangers."
    ] = False,
) -> InvitationPage:
    """The matches that are offered to anyone, less those that a block or a preference hides."""
    require_strangers_allowed(services)
    game_id = None if game is None else games.load(game).id
    cursor = read_match_cursor(cursor)
    viewer = await services.players.account(caller.player) if caller.player else None
    viewer_has_history = viewer is not None and await has_history(services, viewer)
    is_program = viewer is not None and viewer.is_program

    # One more than the page holds shows whether there is a next page.
    shown: list[tuple[Listing, HostedMatch]] = []
    loaded_count = 0
    for _ in range(MAX_LISTINGS_READ // LISTINGS_PER_READ):
        listings, cursor = await services.listings.after(game_id, cursor, LISTINGS_PER_READ)
        listings = [
            listing for listing in listings if listing.is_fit_for_strangers or not only_fit_for_strangers
        ]
        hosts = {listing.host for listing in listings}
        welcoming = await _welcoming_hosts(services, caller, hosts, has_history=viewer_has_history)
        listings = [listing for listing in listings if listing.host in welcoming]
        while listings and len(shown) <= limit:
            wanted = max(limit + 1 - len(shown), _FEWEST_LOADED_AT_ONCE)
            to_load, listings = listings[:wanted], listings[wanted:]
            shown += await _load_joinable(services, caller, to_load, is_program=is_program)
            loaded_count += len(to_load)
        if len(shown) > limit or cursor is None or loaded_count >= MAX_MATCHES_LOADED:
            break

    if len(shown) > limit:
        last_listing, _ = shown[limit - 1]
        cursor = last_listing.cursor
    return InvitationPage(tuple(invitation_of(services, caller, match) for _, match in shown[:limit]), cursor)


async def _welcoming_hosts(
    services: Services, caller: Caller, hosts: set[str], *, has_history: bool
) -> set[str]:
    accounts = await services.players.accounts(hosts - await _blocked_among(services, caller, hosts))
    return {
        host.id
        for host in accounts.values()
        if not host.is_banned
        and (has_history or host.id == caller.player or not host.preferences.listings_need_history)
    }


async def _load_joinable(
    services: Services, caller: Caller, listings: Sequence[Listing], *, is_program: bool
) -> list[tuple[Listing, HostedMatch]]:
    """It leaves out a match that has begun meanwhile, or in which a blocked player has taken a seat."""
    loaded = await services.matches.load_many([listing.match_id for listing in listings], live_only=True)
    waiting = [
        (listing, match)
        for listing, match in zip(listings, loaded, strict=True)
        if isinstance(match, HostedMatch)
        and match.is_in_lobby
        and not is_closed_to(match, is_program=is_program)
    ]
    seated = {player for _, match in waiting for player in match.players.values()}
    blocked = await _blocked_among(services, caller, seated)
    return [(listing, match) for listing, match in waiting if blocked.isdisjoint(match.players.values())]


async def _blocked_among(services: Services, caller: Caller, players: set[str]) -> set[str]:
    return await services.blocks.blocked_either_way(caller.player, players) if caller.player else set()
