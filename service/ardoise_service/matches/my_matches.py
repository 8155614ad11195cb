"""The lists of a player's matches and results."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from ardoise_service.common.bot_presence import note_bot_online
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_match_cursor
from ardoise_service.common.services import Services
from ardoise_service.matches.my_turns import is_turn_of
from ardoise_service.matches.views import MatchView, views_of_own_matches
from ardoise_service.model.inbox import InboxSection
from ardoise_service.store.match_lists import StoredPage


class TurnFilter(StrEnum):
    """Whose turn it must be."""

    MINE = "mine"
    """The caller's."""


@dataclass(frozen=True, slots=True)
class MatchPage:
    """Some of a player's matches."""

    items: Annotated[tuple[MatchView, ...], "The matches of this page."]
    next: Next


async def my_matches(
    services: Services,
    caller: Caller,
    turn: Annotated[TurnFilter | None, "Keep the matches that wait for the caller, by deadline."] = None,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> MatchPage:
    """The caller's matches, newest first."""
    player = caller.require_player()
    cursor = read_match_cursor(cursor)
    await note_bot_online(services, player)
    page: StoredPage
    if turn is TurnFilter.MINE:
        page = await services.match_lists.inbox_of(player, cursor, limit, InboxSection.TURNS)
        matches = [match for match in page.matches if is_turn_of(match, player)]
    else:
        page = await services.match_lists.matches_of(player, cursor, limit)
        matches = page.matches
    return MatchPage(views_of_own_matches(services, caller, matches), page.next)


async def my_results(
    services: Services,
    caller: Caller,
    opponent: Annotated[str | None, "Keep the matches against this player, by id."] = None,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> MatchPage:
    """The matches that the caller has played out, the latest to end first."""
    player = caller.require_player()
    page = await services.match_lists.results_of(player, opponent, read_match_cursor(cursor), limit)
    return MatchPage(views_of_own_matches(services, caller, page.matches), page.next)
