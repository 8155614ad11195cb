"""The ladder of the bot accounts: an Elo scale for each game, on which our three levels are fixed marks.

A bot's rating is its performance against the marks, which no other account has a hand in. Its matches with
other bots only add or take `MAX_PEER_POINTS`, so that is all that a second account can give it.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from ardoise_core.bots.contract import Level
from ardoise_core.bots.strength import ARENA_MATCHES, ARENA_SCORES, INTENDED_SCORES
from ardoise_service.model.match_end import HeadToHeadResult

SECONDS_PER_MOVE = 30
EASY_MARK = 1000
COUNTED_MATCHES = 60
"""The latest against the marks. So a bot that improves rises, and one that only plays more does not."""
PLACEMENT_MATCHES = 10
"""Against the marks, before a bot is on the ladder."""
MAX_PEER_POINTS = 100
PEER_K_FACTOR = 16

_LEVELS = tuple(Level)
_SCORES = {HeadToHeadResult.WON: 1.0, HeadToHeadResult.DRAWN: 0.5, HeadToHeadResult.LOST: 0.0}
_STEPS = {HeadToHeadResult.WON: 1, HeadToHeadResult.DRAWN: 0, HeadToHeadResult.LOST: -1}
_RATING_RANGE = 0.0, 5000.0


@dataclass(frozen=True, slots=True)
class MarkResult:
    """One match against one of our levels. This is a stored format."""

    level: Level
    result: HeadToHeadResult


@dataclass(frozen=True, slots=True)
class LadderRecord:
    """What a bot's rating in one game follows from. This is a stored format."""

    against_marks: tuple[MarkResult, ...] = ()
    """Oldest first."""
    peer_points: int = 0
    matches: int = 0
    """All that have counted, against marks or peers."""

    @property
    def matches_needed(self) -> int:
        return max(0, PLACEMENT_MATCHES - len(self.against_marks))

    @property
    def next_level(self) -> Level:
        """One up after a win and one down after a loss, so a bot meets the marks that tell most about it."""
        if not self.against_marks:
            return Level.EASY
        last = self.against_marks[-1]
        index = _LEVELS.index(last.level) + _STEPS[last.result]
        return _LEVELS[_clamp(index, 0, len(_LEVELS) - 1)]

    def rating(self, game: str) -> int:
        return _performance(marks_of(game), self.against_marks) + self.peer_points

    def after_mark(self, level: Level, result: HeadToHeadResult) -> "LadderRecord":
        results = (*self.against_marks, MarkResult(level, result))
        return replace(self, against_marks=results[-COUNTED_MATCHES:], matches=self.matches + 1)

    def after_peer(self, game: str, peer: "LadderRecord", result: HeadToHeadResult) -> "LadderRecord":
        surprise = _SCORES[result] - expected_score(self.rating(game), peer.rating(game))
        points = _clamp(self.peer_points + round(PEER_K_FACTOR * surprise), -MAX_PEER_POINTS, MAX_PEER_POINTS)
        return replace(self, peer_points=points, matches=self.matches + 1)


def expected_score(rating: float, other: float) -> float:
    """Elo's formula."""
    return 1 / (1 + math.pow(10, (other - rating) / 400))


@cache
def marks_of(game: str) -> Mapping[Level, int]:
    medium_gap, master_gap = map(_rating_gap, ARENA_SCORES.get(game, INTENDED_SCORES))
    medium = EASY_MARK + medium_gap
    return {Level.EASY: EASY_MARK, Level.MEDIUM: medium, Level.MASTER: medium + master_gap}


def _rating_gap(score: float) -> int:
    """Elo's formula backwards, to the nearest 10. One more win for each side keeps a clean sweep finite."""
    won, lost = score * ARENA_MATCHES + 1, (1 - score) * ARENA_MATCHES + 1
    return round(40 * math.log10(won / lost)) * 10


def _performance(marks: Mapping[Level, int], results: Sequence[MarkResult]) -> int:
    """The rating at which these results are just what Elo's formula expects.

    A draw with the easy mark is added, so that it is finite for a bot that has won or lost every match.
    """
    results = (*results, MarkResult(Level.EASY, HeadToHeadResult.DRAWN))
    score = sum(_SCORES[each.result] for each in results)
    counts = Counter(marks[each.level] for each in results)
    low, high = _RATING_RANGE
    while high - low > 0.1:
        middle = (low + high) / 2
        if sum(count * expected_score(middle, mark) for mark, count in counts.items()) < score:
            low = middle
        else:
            high = middle
    return round(low)


def _clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(highest, value))
