"""Ending a player's part in a match, or the match itself, without their asking.

A timeout that is due comes first, as it does in a replay, and may leave nothing to end.
"""

from collections.abc import Callable

from ardoise_core import words
from ardoise_core.engine.log import Cause
from ardoise_core.engine.position import Ruling
from ardoise_core.engine.referee import RESIGN
from ardoise_service.matches.auto_moves import apply_rulings
from ardoise_service.model.effects import Change
from ardoise_service.model.hosted_match import HostedMatch, Status


def force_resignation(match: HostedMatch, seat: int, now: int) -> Change | None:
    def resign(current: HostedMatch, elapsed: int) -> Ruling | None:
        if current.has_left(seat):
            return None
        return current.referee.play(current.position, seat, RESIGN, elapsed, words.judge)

    return _after_catching_up(match, now, resign)


def end_without_result(match: HostedMatch, now: int) -> Change | None:
    def cancel(current: HostedMatch, elapsed: int) -> Ruling:
        return current.referee.end(current.position, Cause.CANCEL, elapsed)

    return _after_catching_up(match, now, cancel)


def _after_catching_up(
    match: HostedMatch, now: int, rule: Callable[[HostedMatch, int], Ruling | None]
) -> Change | None:
    """None unless the match is in play, and something changes."""
    if match.status is not Status.PLAYING:
        return None
    elapsed = match.elapsed(now)
    rulings = match.referee.catch_up(match.position, elapsed, words.judge)
    current = match.with_rulings(rulings)
    if current.status is Status.PLAYING and (ruling := rule(current, elapsed)):
        rulings.append(ruling)
    return apply_rulings(match, rulings, elapsed) if rulings else None
