"""The seats' time: seconds a move or a bank, and the pauses during which neither runs.

A seat whose time runs has its allowance from the moment `SeatNotes.since`. A pause moves that moment later
by its whole length at once, and an early resumption moves it back, so a deadline is known at all times.
A game's own timers are no part of this, and run during a pause.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ardoise_core.engine.log import Cause, Prelude, Terms
from ardoise_core.engine.position import Notes, Pause, Position, Ruling

LONGEST_PAUSE = 366 * 24 * 3600 * 1000


def pauses_at(notes: Notes, elapsed: int) -> tuple[Pause, ...]:
    """The pauses that have not run out by then."""
    return tuple(pause for pause in notes.pauses if pause.until > elapsed)


def next_running_moment(pauses: Collection[Pause], elapsed: int) -> int:
    """The first moment, from `elapsed` on, at which time runs."""
    return max([elapsed, *(pause.until for pause in pauses)])


def running_since(prelude: Prelude | None, notes: Notes, seat: int) -> int:
    since = notes.seats[seat].since
    return max(since, prelude.elapsed) if prelude else since


def allowance_of(terms: Terms, notes: Notes, seat: int) -> int:
    """The milliseconds that a seat has if its time stands still, or had when it last began to run."""
    return notes.banks[seat] if notes.banks else 1000 * (terms.longest_wait or 0)


@dataclass(frozen=True, slots=True)
class Clock:
    """The seats' time in one position of a timed match. `Referee.clock` gives it."""

    terms: Terms
    prelude: Prelude | None
    notes: Notes
    running: Collection[int]
    """The seats whose time runs, or would but for a pause."""

    def since(self, seat: int) -> int:
        return running_since(self.prelude, self.notes, seat)

    def allowance(self, seat: int) -> int:
        return allowance_of(self.terms, self.notes, seat)

    def time_left(self, seat: int, elapsed: int) -> int:
        """The milliseconds that a seat has at a moment between this position and the next."""
        if seat not in self.running:
            return self.allowance(seat)
        spent = max(0, next_running_moment(self.notes.pauses, elapsed) - self.since(seat))
        return max(0, self.allowance(seat) - spent)


def with_time_counted(before: Clock, after: Clock, ruling: Ruling, earner: int | None = None) -> Ruling:
    """The ruling, with pauses and banks brought up to its moment. `earner` gets the increment."""
    notes, elapsed, bank = after.notes, ruling.entry.elapsed, after.terms.bank
    pauses = tuple(
        pause
        for pause in pauses_at(notes, elapsed)
        if notes.outcome is None and not notes.seats[pause.seat].has_left
    )
    restart = next_running_moment(pauses, elapsed)
    delay = restart - next_running_moment(before.notes.pauses, elapsed)
    seats, banks = [], []
    for seat, seat_notes in enumerate(notes.seats):
        since, left = before.since(seat) + delay, before.allowance(seat)
        is_new_decision = seat_notes.turn != before.notes.seats[seat].turn
        starts_or_stops = (seat in before.running) != (seat in after.running)
        # Other seats' banks are left as they are, or they would tell when a secret move was made.
        if is_new_decision or (bank and (starts_or_stops or seat == earner)):
            since, left = restart, before.time_left(seat, elapsed)
        if bank and seat == earner:
            left = min(left + 1000 * bank.increment, 1000 * bank.seconds)
        seats.append(replace(seat_notes, since=since))
        banks.append(left)
    counted = replace(notes, seats=tuple(seats), banks=tuple(banks) if bank else (), pauses=pauses)
    return _with_notes(ruling, counted)


def without_increments_since(undone: Clock, played_at: int, takeback: Ruling) -> Ruling:
    """After a takeback, no seat has more in its bank than when the undone move was played."""
    notes = takeback.position.notes
    banks = tuple(min(left, undone.time_left(seat, played_at)) for seat, left in enumerate(notes.banks))
    return _with_notes(takeback, replace(notes, banks=banks))


def increment_earner(before: Notes, ruling: Ruling, *, is_new_stage: bool) -> int | None:
    """The seat whose move has ended its turn: play has passed to another seat, or to the next stage.

    So a turn of several decisions earns one increment. Alone at the table, each move is a turn.
    """
    entry, after = ruling.entry, ruling.position.notes
    if entry.cause is not Cause.MOVE or after.advances == before.advances or after.outcome is not None:
        return None
    if entry.seat is None or after.seats[entry.seat].has_left:
        return None
    has_passed = entry.seat not in after.to_act or not set(after.to_act) <= set(before.to_act)
    return entry.seat if has_passed or is_new_stage or len(after.seats) == 1 else None


def _with_notes(ruling: Ruling, notes: Notes) -> Ruling:
    return replace(ruling, position=Position(ruling.position.state, notes))
