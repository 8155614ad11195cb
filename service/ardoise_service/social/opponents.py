"""A player's past opponents, and the head-to-head scores against them."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations
from typing import Annotated

from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_offset
from ardoise_service.common.players import Player, any_directory_bot, friend_player, public_player
from ardoise_service.common.services import Services
from ardoise_service.model.accounts import Account
from ardoise_service.model.effects import Consequences, CountHeadToHead
from ardoise_service.model.ids import is_id
from ardoise_service.model.match_end import HeadToHeadResult, MatchEnded, head_to_head_result
from ardoise_service.store.opponents import HeadToHead


@dataclass(frozen=True, slots=True)
class Score:
    """The caller's results against one player."""

    game: Annotated[str | None, "The game's id. Null for all games together."]
    won: Annotated[int, "Matches in which the caller came ahead."]
    lost: Annotated[int, "Matches in which the other did."]
    drawn: Annotated[int, "Matches in which neither did."]


@dataclass(frozen=True, slots=True)
class Opponent:
    """Someone with whom the caller has played a match out, in which everyone moved."""

    player: Annotated[Player, "Who."]
    total: Annotated[Score, "In all games."]
    scores: Annotated[tuple[Score, ...], "In each game that they have played together."]
    met_by_hand: Annotated[
        bool,
        "Whether they have played a match whose code was given by hand. If so they see each other's chosen "
        "names here, and if not they are strangers.",
    ]


@dataclass(frozen=True, slots=True)
class OpponentPage:
    """Some of the caller's opponents."""

    items: Annotated[tuple[Opponent, ...], "The latest first."]
    next: Next


async def my_opponents(
    services: Services,
    caller: Caller,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
    player_id: Annotated[str | None, "Keep only this opponent. The page is empty if they are none."] = None,
) -> OpponentPage:
    """The caller's past opponents, with the head-to-head scores."""
    offset = read_offset(cursor)
    player = caller.require_player()
    if player_id is None:
        # One more than the page holds shows whether there is a next page.
        opponents = await services.opponents.opponents_of(player, offset, limit + 1)
    else:
        opponents = await services.opponents.head_to_heads(player, [player_id] if is_id(player_id) else [])
    accounts = await services.players.accounts(list(opponents)[:limit])
    items = tuple(_opponent(account, opponents[account.id], caller) for account in accounts.values())
    return OpponentPage(items, next=str(offset + limit) if len(opponents) > limit else None)


async def count_head_to_head(services: Services, event: MatchEnded) -> Consequences:
    """At the end of a match in which every player moved, count it between each two of them."""
    match = event.match
    programs = [holder.player for holder in match.seats if holder.player and holder.is_program]
    # With a bot of the directory nobody becomes an opponent, since it could hand an open seat to its author.
    if not event.counts_between_players or await any_directory_bot(services, programs):
        return Consequences(match)
    ranks = event.ranks()
    # Whoever got into a group must not stay a child's friend once they are out of it.
    are_friends = not match.metadata.among_strangers and match.metadata.group is None
    effects = [
        CountHeadToHead(
            player=player,
            opponent=opponent,
            game=match.metadata.terms.game,
            result=head_to_head_result(ranks[seat], ranks[opponent_seat]),
            played_at=event.ended_at,
            is_by_hand=are_friends,
        )
        for (seat, player), (opponent_seat, opponent) in permutations(match.players.items(), 2)
    ]
    return Consequences(match, effects=effects)


def _opponent(account: Account, head_to_head: HeadToHead, caller: Caller) -> Opponent:
    describe = friend_player if head_to_head.met_by_hand else public_player
    return Opponent(
        player=describe(account, caller.language),
        total=_score(None, sum(head_to_head.scores.values(), Counter())),
        scores=tuple(_score(game, counts) for game, counts in head_to_head.scores.items()),
        met_by_hand=head_to_head.met_by_hand,
    )


def _score(game: str | None, counts: Counter[HeadToHeadResult]) -> Score:
    return Score(
        game,
        won=counts[HeadToHeadResult.WON],
        lost=counts[HeadToHeadResult.LOST],
        drawn=counts[HeadToHeadResult.DRAWN],
    )
