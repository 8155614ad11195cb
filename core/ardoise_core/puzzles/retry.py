"""“Try it again”: a turning point of a finished match as a puzzle, which the game's coach judges.

The player sees what their seat saw then. The board moves on only where that tells them nothing new, so no
try shows a secret or a die. A game says why a try fails in `retry.<language>.json`, which names no move.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ardoise_core import words
from ardoise_core.bots.contract import Level, Situation, situation_of
from ardoise_core.coaching.contract import Advice, Slip, coach_of
from ardoise_core.engine.appeals import Appealed
from ardoise_core.engine.errors import IllegalMove, OutOfTurn
from ardoise_core.engine.game import AnyGame, Trait
from ardoise_core.engine.log import Entry
from ardoise_core.engine.position import Position, Ruling
from ardoise_core.engine.referee import RESIGN, Referee
from ardoise_core.engine.replay import replay
from ardoise_core.puzzles.attempts import play_all
from ardoise_core.puzzles.contract import Status


@dataclass(frozen=True, kw_only=True)
class RetryRules:
    """For a game in which one decision takes several moves: `RULES`, in its `retry.py`."""

    may_start: Callable[[Any], bool] = lambda view: True
    """If false, the retry starts from an earlier view, in which the player still had a choice."""
    is_as_good: Callable[[Situation[Any], str, Advice], bool] | None = None
    """Whether a move does as well as the advice. By default, it does if the coach finds no slip in it."""


@dataclass(frozen=True, slots=True)
class Retry:
    """A retry never changes: a move gives a new one, or raises a `Refusal`."""

    referee: Referee
    seat: int
    slip: Slip
    """What was wrong with the move of the match."""
    position: Position
    """Show it only through `sight_of`."""
    status: Status = Status.PLAYING
    last_move: str | None = None
    fault: Slip | None = None
    """What was wrong with the try, once it has failed."""

    @classmethod
    def start(cls, referee: Referee, log: Sequence[Entry], step: int) -> "Retry":
        """`step` is a turning point's. It tells of later moves, so check first that the match is over."""
        entry = log[step - 1] if 1 <= step <= len(log) else None
        if entry is None or entry.seat is None or entry.move in (None, RESIGN):
            raise IllegalMove("NOT_A_TURNING_POINT")
        game, seat = referee.game, entry.seat
        positions = [referee.opening()[0], *(ruling.position for ruling in replay(referee, log[: step - 1]))]
        situation = situation_of(referee, positions[-1], seat, Level.MASTER)
        slip = coach_of(game).find_slip(situation, str(entry.move))
        may_start = _rules_of(game).may_start
        starts = (
            position
            for position in reversed(positions)
            if seat in position.notes.to_act and may_start(game.view(position.state, seat))
        )
        if slip is None or (start := next(starts, None)) is None:
            raise IllegalMove("NOT_A_TURNING_POINT")
        return cls(referee, seat, slip, start)

    def play(self, text: str) -> "Retry":
        if self.status is not Status.PLAYING:
            raise OutOfTurn("PUZZLE_OVER")
        referee, before, seat = self.referee, self.position, self.seat
        ruling = referee.play(before, seat, text, before.notes.elapsed, words.judge)
        move, after = str(ruling.entry.move), ruling.position
        if move == RESIGN:
            raise IllegalMove("RETRY_NEEDS_A_MOVE")
        if any(isinstance(event, Appealed) for event in ruling.events):
            raise IllegalMove("RETRY_NO_APPEAL")

        is_same_decision = seat in after.notes.to_act and after.notes.advances == before.notes.advances
        is_shown = is_same_decision or self._tells_nothing(ruling)
        played = replace(self, position=after if is_shown else before, last_move=move)
        if move == self.slip.better.move:
            return replace(played, status=Status.SOLVED)

        situation = situation_of(referee, before, seat, Level.MASTER)
        fault = coach_of(referee.game).find_slip(situation, move)
        is_as_good = _rules_of(referee.game).is_as_good
        if is_as_good(situation, move, self.slip.better) if is_as_good else fault is None:
            return replace(played, status=Status.SOLVED)
        if fault is None and is_same_decision:
            return played
        return replace(played, status=Status.FAILED, fault=fault or self.slip)

    def after(self, moves: Sequence[str]) -> "Retry":
        """A refusal has the fact `moveNumber`, counted from 1."""
        return play_all(self, moves)

    def _tells_nothing(self, ruling: Ruling) -> bool:
        if Trait.HIDDEN in self.referee.game.traits:
            return ruling.position.notes.seats[self.seat].may_take_back
        return not ruling.entry.draws


def _rules_of(game: AnyGame) -> RetryRules:
    name = f"{game.package}.retry"
    rules: RetryRules = import_module(name).RULES if find_spec(name) else RetryRules()
    return rules
