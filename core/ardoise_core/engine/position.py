"""Where a match stands: the game's state and the referee's own notes. Always derivable from the log."""

from dataclasses import dataclass
from typing import Annotated, Any

from ardoise_core.engine.dice import Tally
from ardoise_core.engine.game import Outcome, Whisper
from ardoise_core.engine.log import Entry
from ardoise_core.engine.shapes import OmitDefault


@dataclass(frozen=True, slots=True)
class SeatNotes:
    """What the referee tracks for one seat."""

    version: int = 0
    """How many changes this seat has been able to see."""
    turn: int = 0
    """How many decisions this seat has faced."""
    since: int = 0
    """When the latest of them began. Pauses and banks move it: see `clock.py`."""
    moves: int = 0
    nonce: str = ""
    has_left: bool = False
    interruptions: int = 0
    """How many steps have named this seat in `Step.interrupts`."""
    may_take_back: bool = False
    """It has a move on the board, and nothing hidden or random has come out with it or since."""

    @property
    def decision(self) -> tuple[int, int]:
        """Changes when a bot in this seat must choose again. Another seat's simultaneous move keeps it."""
        return self.turn, self.moves + self.interruptions


@dataclass(frozen=True, slots=True)
class Pause:
    """Until this moment of the match's clock, or until the seat resumes, nobody's time runs."""

    seat: int
    until: int


@dataclass(frozen=True, slots=True)
class Notes:
    """What the referee tracks besides the game's state."""

    seats: tuple[SeatNotes, ...]
    to_act: tuple[int, ...]
    tallies: tuple[Tally, ...]
    public_version: int = 0
    elapsed: int = 0
    advances: int = 0
    """How many moves count towards the move limit."""
    outcome: Outcome | None = None
    entries: int = 0
    """The length of the log."""
    banks: Annotated[tuple[int, ...], OmitDefault()] = ()
    """By seat, the milliseconds left at its `since`. Empty without a bank, or before any time is counted."""
    pauses: Annotated[tuple[Pause, ...], OmitDefault()] = ()
    """At most one for each seat. One that has run out stays here until the next entry."""


@dataclass(frozen=True, slots=True)
class Position:
    state: Any
    notes: Notes

    def version(self, seat: int | None) -> int:
        return self.notes.public_version if seat is None else self.notes.seats[seat].version


@dataclass(frozen=True, slots=True)
class Resigned:
    """A player gave up."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class TimedOut:
    """Some players ran out of time, or stayed away until another claimed the win."""

    seats: Annotated[tuple[int, ...], "Who ran out of time."]


@dataclass(frozen=True, slots=True)
class TakenBack:
    """A player's last move was undone, with whatever followed it."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class Ended:
    """The match is over."""

    outcome: Annotated[Outcome, "Scores, winners and why."]


REFEREE_EVENTS = (Resigned, TimedOut, TakenBack, Ended)


@dataclass(frozen=True, slots=True)
class Ruling:
    """One accepted step: the entry to append to the log, and what follows from it."""

    position: Position
    entry: Entry
    events: tuple[object, ...]

    def events_for(self, seat: int | None) -> tuple[object, ...]:
        return tuple(
            event.event if isinstance(event, Whisper) else event
            for event in self.events
            if not isinstance(event, Whisper) or event.seat == seat
        )
