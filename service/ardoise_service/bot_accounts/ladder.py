"""Reading the ladder, and counting its matches. `model/ladder.py` has the arithmetic."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core import games
from ardoise_core.bots.contract import Level
from ardoise_service.bot_accounts.directory import listed_bots
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_offset
from ardoise_service.common.players import Player, public_player
from ardoise_service.common.services import Services
from ardoise_service.common.strangers import require_strangers_allowed
from ardoise_service.model.effects import Consequences, Effect, UpdateLadderRecord
from ardoise_service.model.ladder import marks_of
from ardoise_service.model.match_end import MatchEnded, head_to_head_result
from ardoise_service.model.ratings import RatingChange


@dataclass(frozen=True, slots=True)
class LadderEntry:
    """A bot account, or one of our levels, on the ladder of one game."""

    player: Annotated[Player | None, "The bot account. Null for one of our levels."]
    level: Annotated[Level | None, "One of our levels, whose rating never moves. Null for a bot account."]
    rating: Annotated[int, "On an Elo scale, where our easy bot has 1,000. It is not that of people."]
    matches: Annotated[int | None, "How many ladder matches have counted. Null for one of our levels."]


@dataclass(frozen=True, slots=True)
class LadderPage:
    """A page of one game's ladder."""

    items: Annotated[tuple[LadderEntry, ...], "The best first."]
    next: Next


async def get_ladder(
    services: Services,
    caller: Caller,
    game: Annotated[str, "The game's id."],
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> LadderPage:
    """Our three levels, and the listed bots that have played enough matches of a game against them."""
    require_strangers_allowed(services)
    offset = read_offset(cursor)
    game = games.load(game).id
    accounts = [each for each in await listed_bots(services, caller) if game in each.bot_listing.games]
    records = await services.ladder.records_in(game, [account.id for account in accounts])
    entries = [LadderEntry(None, level, mark, None) for level, mark in marks_of(game).items()]
    entries += [
        LadderEntry(public_player(account, caller.language), None, record.rating(game), record.matches)
        for account, record in zip(accounts, records, strict=True)
        if not record.matches_needed
    ]
    entries.sort(key=lambda entry: entry.rating, reverse=True)
    has_more = len(entries) > offset + limit
    return LadderPage(tuple(entries[offset : offset + limit]), next=str(offset + limit) if has_more else None)


async def count_ladder_match(services: Services, event: MatchEnded) -> Consequences:
    """At the end of a ladder match, update each bot account's record, and note the change in its seat."""
    match = event.match
    if not (match.metadata.is_ladder and match.was_played_out):
        return Consequences(match)
    level = next((holder.bot for holder in match.seats if holder.bot), None)
    # Against a mark even a match without a move counts, or a bot could give up each bad start for nothing.
    if level is None and not event.counts_between_players:
        return Consequences(match)

    game, ranks, players = match.metadata.terms.game, event.ranks(), match.players
    records = dict(zip(players, await services.ladder.records_in(game, list(players.values())), strict=True))
    effects: list[Effect] = []
    for seat, before in records.items():
        other_seat = 1 - seat
        result = head_to_head_result(ranks[seat], ranks[other_seat])
        after = (
            before.after_mark(level, result)
            if level
            else before.after_peer(game, records[other_seat], result)
        )
        effects.append(UpdateLadderRecord(players[seat], game, before, after))
        match = match.with_seat(seat, rating_change=RatingChange(before.rating(game), after.rating(game)))
    return Consequences(match, effects)
