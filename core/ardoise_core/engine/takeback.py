"""Taking a move back. The log only grows: a takeback is one more entry, which restores an earlier state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ardoise_core.engine.clock import without_increments_since
from ardoise_core.engine.errors import OutOfTurn
from ardoise_core.engine.log import Cause, Entry
from ardoise_core.engine.position import Position, Ruling, TakenBack
from ardoise_core.engine.referee import Referee

T = TypeVar("T")


def _push_or_undo(stack: list[tuple[int | None, T]], entry: Entry, value: T) -> None:
    """Push an entry's seat and a value. For a takeback, pop down to and including that seat's last move."""
    if entry.cause is not Cause.TAKEBACK:
        stack.append((entry.seat, value))
        return
    while True:
        mover, _ = stack.pop()
        if mover == entry.seat:
            return


class Trail:
    """The moves that no takeback has undone, each with the position and the moment of its playing."""

    def __init__(self) -> None:
        self._steps: list[tuple[int | None, tuple[Position, int]]] = []

    def follow(self, before: Position, entry: Entry) -> None:
        _push_or_undo(self._steps, entry, (before, entry.elapsed))

    def take_back(
        self, position: Position, seat: int, elapsed: int, referee: Referee | None = None
    ) -> Ruling:
        """Undo this seat's last move, and whatever was played after it. Banks and pauses need the referee."""
        require_takeback(position, seat)
        earlier, played_at = next(step for mover, step in reversed(self._steps) if mover == seat)
        notes, elapsed = position.notes, max(elapsed, position.notes.elapsed)
        seats = tuple(
            replace(
                now,
                version=now.version + 1,
                turn=now.turn + 1,
                since=elapsed,
                may_take_back=then.may_take_back,
            )
            for now, then in zip(notes.seats, earlier.notes.seats, strict=True)
        )
        after = replace(
            notes,
            seats=seats,
            to_act=earlier.notes.to_act,
            public_version=notes.public_version + 1,
            elapsed=elapsed,
            entries=notes.entries + 1,
        )
        ruling = Ruling(
            Position(earlier.state, after), Entry(elapsed, Cause.TAKEBACK, seat), (TakenBack(seat),)
        )
        if referee is not None:
            counted = referee.count_time(position, ruling)
            return without_increments_since(referee.clock(earlier), played_at, counted)
        if notes.banks or notes.pauses:
            raise ValueError("a takeback in a match with a bank or a pause needs the referee")
        return ruling


def require_takeback(position: Position, seat: int) -> None:
    if position.notes.outcome is not None:
        raise OutOfTurn("MATCH_OVER")
    if not (0 <= seat < len(position.notes.seats) and position.notes.seats[seat].may_take_back):
        raise OutOfTurn("CANNOT_TAKE_BACK")


def steps_not_undone(log: Sequence[Entry]) -> list[int]:
    """The numbers, from 1, of the entries that are no takeback and that no takeback has undone."""
    stack: list[tuple[int | None, int]] = []
    for step, entry in enumerate(log, start=1):
        _push_or_undo(stack, entry, step)
    return [step for _, step in stack]


def move_count(log: Sequence[Entry]) -> int:
    """How many moves the seats have made, less those taken back. Timers' moves and resignations count."""
    return sum(log[step - 1].seat is not None for step in steps_not_undone(log))


def undoers(position: Position, log: Sequence[Entry]) -> tuple[int, ...]:
    """The seats that may take a move back, the one that moved last first."""
    last_step_of = {log[step - 1].seat: step for step in steps_not_undone(log)}
    seats = [seat for seat, notes in enumerate(position.notes.seats) if notes.may_take_back]
    return tuple(sorted(seats, key=lambda seat: last_step_of[seat], reverse=True))
