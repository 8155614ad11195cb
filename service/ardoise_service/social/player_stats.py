"""A player's results by game, and ratings over time. They are private, since dates tell when someone plays.

Nothing is counted as a match ends. A read adds the results that have come since the last one, so archived
matches and those of the first release count like any other.
"""

import contextlib
from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.shapes import Sized, UsualLength
from ardoise_service.common.callers import Caller
from ardoise_service.common.pagination import MAX_PAGE_SIZE
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.model.player_stats import MAX_RATING_POINTS, SETTLING_TIME, GameTally, ResultCounts
from ardoise_service.model.refusals import Unavailable
from ardoise_service.store.match_indexes import result_member

PAGES_PER_REQUEST = 5


@dataclass(frozen=True, slots=True)
class RatingPoint:
    """A rating at one moment."""

    at: Annotated[str, "RFC 3339."]
    rating: Annotated[int, "The rating from then on."]


@dataclass(frozen=True, slots=True)
class GameStats:
    """How the caller has done in one game."""

    game: Annotated[str, "The game's id."]
    against_people: Annotated[ResultCounts, "In matches with at least one other person."]
    against_bots: Annotated[ResultCounts, "In matches with only our bots or bot accounts."]
    ratings: Annotated[
        Annotated[tuple[RatingPoint, ...], Sized(0, MAX_RATING_POINTS)],
        "Before the first rated match, then after each. A long list is thinned, but keeps its highest point.",
    ]


@dataclass(frozen=True, slots=True)
class PlayerStats:
    """The caller's results and ratings."""

    games: Annotated[
        Annotated[tuple[GameStats, ...], UsualLength(11)], "Those played, the most played first."
    ]
    is_complete: Annotated[bool, "False while later matches are still to be counted. Ask again to go on."]


async def my_stats(services: Services, caller: Caller) -> PlayerStats:
    """The caller's results by game, and ratings over time. Nobody else can read them.

    A match counts if it has several seats, was played online from its start, and every person moved.
    """
    player = caller.require_player()
    stored = settled = tally = await services.tallies.load(player)
    settled_until = services.now() - SETTLING_TIME
    cursor = stored.cursor
    for _ in range(PAGES_PER_REQUEST):
        page = await services.match_lists.results_after(player, cursor, MAX_PAGE_SIZE)
        page.require_complete()
        for match in page.matches:
            tally = tally.plus(match, player, result_member(match))
            if (match.metadata.ended_at or 0) <= settled_until:
                settled = tally
        cursor = page.next
        if cursor is None:
            break
    if settled != stored:
        # A full Redis takes no writes, and must still answer reads.
        with contextlib.suppress(Unavailable):
            await services.tallies.save(player, settled)
    games = sorted(tally.games, key=lambda each: (-_played(each), each.game))
    return PlayerStats(tuple(map(_game_stats, games)), is_complete=cursor is None)


def _played(tally: GameTally) -> int:
    return sum(each.won + each.drawn + each.lost for each in (tally.against_people, tally.against_bots))


def _game_stats(tally: GameTally) -> GameStats:
    ratings = tuple(RatingPoint(timestamp(point.wall), point.rating) for point in tally.ratings)
    return GameStats(tally.game, tally.against_people, tally.against_bots, ratings)
