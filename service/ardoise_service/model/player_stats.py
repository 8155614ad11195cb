"""A player's results and ratings over time, added up from their matches in the order of their ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ardoise_core.engine.ranks import ranks_of
from ardoise_service.model.durations import DAY, MINUTE
from ardoise_service.model.hosted_match import HostedMatch

MAX_RATING_POINTS = 120
"""For each game."""
SETTLING_TIME = 5 * MINUTE
"""A match's end is dated just before it is written. After this long, no earlier end can still come."""
TALLY_LIFETIME = 90 * DAY


@dataclass(frozen=True, slots=True)
class ResultCounts:
    """How some matches went for one player."""

    won: Annotated[int, "They came first, alone or with others, ahead of someone."] = 0
    drawn: Annotated[int, "They came first in a match that had no winner, or in which everyone did."] = 0
    lost: Annotated[int, "Someone came ahead of them."] = 0


@dataclass(frozen=True, slots=True)
class RatingAt:
    wall: int
    rating: int


@dataclass(frozen=True, slots=True)
class GameTally:
    game: str
    against_people: ResultCounts = ResultCounts()
    against_bots: ResultCounts = ResultCounts()
    ratings: tuple[RatingAt, ...] = ()
    """Oldest first."""


@dataclass(frozen=True, slots=True)
class Tally:
    """It is stored only to save work: the matches are the truth, and it can be made again from them."""

    games: tuple[GameTally, ...] = ()
    cursor: str | None = None
    """In the player's list of results. Every match up to there is counted, and no other."""

    def plus(self, match: HostedMatch, player: str, cursor: str) -> "Tally":
        seat = match.seat_of(player)
        if seat is None or not _counts(match):
            return Tally(self.games, cursor)
        game = match.metadata.terms.game
        by_game = {each.game: each for each in self.games}
        by_game[game] = _with_match(by_game.get(game, GameTally(game)), match, seat)
        return Tally(tuple(by_game.values()), cursor)


def _counts(match: HostedMatch) -> bool:
    """Not one that began on a device: its secrets could be known there, and its uploader may delete it."""
    metadata = match.metadata
    return len(match.seats) > 1 and not metadata.ended_before_all_moved and metadata.prelude is None


def _with_match(tally: GameTally, match: HostedMatch, seat: int) -> GameTally:
    others = [holder for each, holder in enumerate(match.seats) if each != seat]
    if all(holder.bot or holder.is_program for holder in others):
        tally = replace(tally, against_bots=_with_result(tally.against_bots, match, seat))
    else:
        tally = replace(tally, against_people=_with_result(tally.against_people, match, seat))

    metadata = match.metadata
    if change := match.seats[seat].rating_change:
        assert metadata.ended_at is not None
        # Today's downtime would move an old end by every outage since, so it is dated from the creation.
        ended = metadata.created_at + metadata.ended_at - metadata.opened_at
        earlier = tally.ratings or (RatingAt(metadata.created_at, change.before),)
        latest = RatingAt(max(ended, earlier[-1].wall), change.after)
        tally = replace(tally, ratings=thinned((*earlier, latest)))
    return tally


def _with_result(counts: ResultCounts, match: HostedMatch, seat: int) -> ResultCounts:
    outcome = match.position.notes.outcome
    assert outcome is not None
    ranks = ranks_of(match.referee.game, match.position)
    if ranks[seat] > 1:
        return replace(counts, lost=counts.lost + 1)
    if seat in outcome.winners and max(ranks) > 1:
        return replace(counts, won=counts.won + 1)
    return replace(counts, drawn=counts.drawn + 1)


def thinned(points: Sequence[RatingAt]) -> tuple[RatingAt, ...]:
    """With one point too many, drop the most crowded. The first, the last and the highest always stay."""
    if len(points) <= MAX_RATING_POINTS:
        return tuple(points)
    highest = max(range(len(points)), key=lambda index: points[index].rating)
    droppable = (index for index in range(1, len(points) - 1) if index != highest)
    dropped = min(droppable, key=lambda index: points[index + 1].wall - points[index - 1].wall)
    return (*points[:dropped], *points[dropped + 1 :])
