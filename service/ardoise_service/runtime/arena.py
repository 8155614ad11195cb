"""The arena: one bot plays a series against a table of another, and takes each seat in turn."""

import hashlib
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ardoise_core import Match
from ardoise_core.bots.bout import bout, move_of
from ardoise_core.bots.contract import BotMove, Level
from ardoise_core.engine.head_start import SEAT_KEY, SIZE_KEY, HeadStart
from ardoise_service.runtime.processes.process_pool import process_pool

RANDOM = "random"
RANDOM_DELAY_MS = 20_000
"""The time that random play takes over a move. With none, it would end a race before anyone had written."""
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class MatchResult:
    winner: int | None
    """Which of the two bots won, 0 or 1. None for a draw, or a win that they share."""
    score: float
    """The share of the other seats that the first bot came ahead of. An equal rank counts for half."""
    move_seconds: tuple[float, ...]
    """The CPU seconds of each of the first bot's moves."""


@dataclass(frozen=True, slots=True)
class Series:
    game: str
    bots: tuple[str, str]
    games: int
    wins: tuple[int, int]
    draws: int
    score: float
    """The mean of the first bot's scores. Equal bots get a half, whatever the number of seats."""
    interval: tuple[float, float]

    @classmethod
    def of(cls, game: str, bots: tuple[str, str], results: Sequence[MatchResult]) -> "Series":
        winners = [result.winner for result in results]
        games = len(results)
        wins = winners.count(0), winners.count(1)
        draws = winners.count(None)
        score = sum(result.score for result in results) / games
        return cls(game, bots, games, wins, draws, score, wilson_interval(score, games))


def wilson_interval(score: float, games: int) -> tuple[float, float]:
    """At 95%. Unlike the usual margin, it does not shrink to nothing at a score of 0 or 1."""
    weight = _Z_95**2 / games
    middle = score + weight / 2
    margin = math.sqrt(weight * score * (1 - score) + weight**2 / 4)
    return round((middle - margin) / (1 + weight), 4), round((middle + margin) / (1 + weight), 4)


def result_of(ranks: Sequence[int], seat: int, move_seconds: Sequence[float]) -> MatchResult:
    """`seat` is the first bot's."""
    own, others = ranks[seat], [*ranks[:seat], *ranks[seat + 1 :]]
    score = sum((own < other) + (own == other) / 2 for other in others) / len(others)
    winner = None if own == min(others) else int(own > min(others))
    return MatchResult(winner, score, tuple(move_seconds))


def _with_head_start(options: Mapping[str, Any], size: HeadStart | None, seat: int) -> Mapping[str, Any]:
    return {**options, SIZE_KEY: size.value, SEAT_KEY: seat} if size else options


def _play(
    game: str,
    options: Mapping[str, Any],
    bots: tuple[str, str],
    seats: int,
    head_start: HeadStart | None,
    number: int,
) -> MatchResult:
    """The number of a match fixes its seed, and the first bot's seat."""
    own_seat = number % seats
    bot_of_seat = [int(seat != own_seat) for seat in range(seats)]
    levels = [None if bots[bot] == RANDOM else Level(bots[bot]) for bot in bot_of_seat]
    move_seconds = []

    def timed_move(match: Match, seat: int, level: Level | None) -> BotMove:
        start = time.process_time()
        chosen = move_of(match, seat, level)
        if bot_of_seat[seat] == 0:
            move_seconds.append(time.process_time() - start)
        return chosen if level else BotMove(chosen.move, RANDOM_DELAY_MS)

    seed = hashlib.sha256(f"arena {number}".encode()).digest()
    *_, ended = bout(
        Match.start(game, _with_head_start(options, head_start, own_seat), seats=seats, seed=seed),
        levels,
        timed_move,
    )
    return result_of(ended.ranks, own_seat, move_seconds)


def play_matches(
    game: str,
    options: Mapping[str, Any],
    bots: tuple[str, str],
    games: int,
    processes: int | None = None,
    seats: int = 2,
    head_start: HeadStart | None = None,
) -> Iterator[MatchResult]:
    """The first bot has the head start, in whichever seat it sits."""
    # A wrong game or option is refused here, before any process starts.
    Match.start(game, _with_head_start(options, head_start, 0), seats=seats)
    with process_pool(processes) as pool:
        yield from pool.map(partial(_play, game, options, bots, seats, head_start), range(games))
