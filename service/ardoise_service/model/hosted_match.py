"""A match as the service holds it: the core's position, with who sits where and when things happened.

Five counters say where a match stands:

    revision   of the stored match. It changes with every write, for the store's compare-and-set.
    version    of one seat, or of spectators. It rises with each change that they can see: a move or a notice.
    notices    the visible changes that are no move, such as a join, an offer or a reaction.
    turn       of one seat. It rises each time that the seat's turn begins, and tells a stale move.
    decision   of one seat: its turn, and a step within that turn. A bot chooses one move for each.

Three clocks count milliseconds:

    wall       Unix time. It dates the creation of a match, and all that clients are shown.
    service    the wall less every outage (`store/clock.py`). `now`, deadlines and due times are on it.
    match      the time since this match began, less its waits for a worker. It is always named `elapsed`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from ardoise_core.bots.contract import STAND_IN, Level
from ardoise_core.engine.position import Position, Ruling
from ardoise_core.engine.ranks import WITHOUT_RESULT
from ardoise_core.engine.referee import Referee
from ardoise_service.lib.copies import replaced
from ardoise_service.model.banks import bot_reserve
from ardoise_service.model.durations import SECOND
from ardoise_service.model.metadata import DelayedMove, MatchMetadata, Seat
from ardoise_service.model.offers import OfferOutcome, OfferSubject, StoredClosedOffer

BOT_GRACE = 5 * SECOND
"""How late a bot may be before the match's clock waits for it."""

T = TypeVar("T")


class Status(StrEnum):
    """Waiting for players, being played, or finished."""

    WAITING = "waiting"
    """A seat is still open."""
    PLAYING = "playing"
    """Under way."""
    FINISHED = "finished"
    """Over."""


@dataclass(frozen=True, slots=True)
class HostedMatch:
    """It never changes: each `with_` method returns a copy. The log is not here, and is loaded on demand."""

    metadata: MatchMetadata
    referee: Referee
    position: Position
    revision: int = 0
    """Rises by a random step with every write, so no two states share one. It never leaves the service."""
    _cache: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def cached(self, key: object, compute: Callable[["HostedMatch"], T]) -> T:
        """Compute a value once. It must depend on the key, the metadata and the position alone."""
        if key not in self._cache:
            self._cache[key] = compute(self)
        value: T = self._cache[key]
        return value

    # Where the match stands

    @property
    def id(self) -> str:
        return self.metadata.id

    @property
    def status(self) -> Status:
        if self.position.notes.outcome is not None:
            return Status.FINISHED
        return Status.WAITING if self.metadata.started_at is None else Status.PLAYING

    @property
    def is_in_lobby(self) -> bool:
        return self.metadata.is_listed and self.status is Status.WAITING

    @property
    def was_played_out(self) -> bool:
        """Whether it has a result that counts between its players."""
        outcome = self.position.notes.outcome
        return outcome is not None and outcome.reason not in WITHOUT_RESULT

    @property
    def log_length(self) -> int:
        return self.position.notes.entries

    @property
    def has_pending_move(self) -> bool:
        return any(holder.pending_move for holder in self.metadata.seats)

    def version(self, seat: int | None) -> int:
        """How many changes this seat, or a spectator, has been able to see."""
        return len(self.metadata.notices) + self.position.version(seat)

    # Who sits where, and whose turn it is

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.metadata.seats

    @property
    def players(self) -> dict[int, str]:
        """The id of each known player, by seat."""
        return {seat: holder.player for seat, holder in enumerate(self.metadata.seats) if holder.player}

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.metadata.started_at is None else self.position.notes.to_act

    def seat_of(self, player: str) -> int | None:
        for seat, holder in enumerate(self.metadata.seats):
            if holder.player == player:
                return seat
        return None

    def has_left(self, seat: int) -> bool:
        """Whether its player has resigned or run out of time."""
        return self.position.notes.seats[seat].has_left

    def bot_level(self, seat: int) -> Level | None:
        """The level of the bot that plays this seat, from the start or for a player who has left."""
        return STAND_IN if self.position.notes.seats[seat].has_left else self.metadata.seats[seat].bot

    def awaits_player(self, seat: int) -> bool:
        """Whether this seat is to act, and no bot plays it."""
        return seat in self.to_act and self.bot_level(seat) is None

    def turn(self, seat: int) -> int:
        return 0 if self.metadata.started_at is None else self.position.notes.seats[seat].turn

    def decision(self, seat: int) -> tuple[int, int]:
        """Identifies the choice that a seat faces. One turn may hold several."""
        return self.position.notes.seats[seat].decision

    def delayed_move(self, seat: int) -> DelayedMove | None:
        """What this bot has chosen, unless it was for an earlier decision."""
        delayed = self.metadata.seats[seat].delayed_move
        return delayed if delayed and delayed.decision == self.decision(seat) else None

    # Time

    def deadline(self, seat: int) -> int | None:
        """When this seat runs out of time, on the service's clock."""
        started_at = self.metadata.started_at
        deadline = self.referee.deadline(self.position, seat)
        return None if deadline is None or started_at is None else started_at + deadline

    def paused_until(self) -> int | None:
        """When the last of its pauses ends, on the service's clock. That may be past."""
        started_at, pauses = self.metadata.started_at, self.position.notes.pauses
        return (
            started_at + max(pause.until for pause in pauses) if pauses and started_at is not None else None
        )

    def elapsed(self, now: int) -> int:
        """The match's clock. It stands still while a move waits for the dictionary, or for a late bot."""
        started_at = self.metadata.started_at
        elapsed = 0 if started_at is None else max(0, now - started_at)
        if (pause := self.clock_pauses_at()) is not None:
            elapsed = min(elapsed, pause)
        for holder in self.metadata.seats:
            if holder.pending_move:
                elapsed = min(elapsed, holder.pending_move.elapsed)
        return elapsed

    def clock_pauses_at(self) -> int | None:
        """Where the match's clock stops until a bot has moved, so that no bot loses for want of a worker."""
        bots = [seat for seat in self.to_act if self.bot_level(seat)]
        if not bots:
            return None
        next_timeout = self.referee.alarm(self.position)
        if next_timeout is None:
            return None
        last_change = self.position.notes.elapsed
        delayed_moves = [self.delayed_move(seat) for seat in bots]
        first_bot_due = min(delayed.elapsed if delayed else last_change for delayed in delayed_moves)
        if first_bot_due >= next_timeout:
            # A bot that means to move only after the timeout is not late.
            return None
        stops = [next_timeout - 1, max(first_bot_due, last_change) + BOT_GRACE]
        if bank := self.metadata.terms.bank:
            deadlines = filter(None, (self.referee.deadline(self.position, seat) for seat in bots))
            stops += [max(last_change, deadline - bot_reserve(bank)) for deadline in deadlines]
        return min(stops)

    # Changed copies

    def with_rulings(self, rulings: Sequence[Ruling]) -> "HostedMatch":
        position = rulings[-1].position if rulings else self.position
        return HostedMatch(self.metadata, self.referee, position, self.revision)

    def with_revision(self, revision: int) -> "HostedMatch":
        revised = HostedMatch(self.metadata, self.referee, self.position, revision)
        revised._cache.update(self._cache)
        return revised

    def with_metadata(self, **changes: Any) -> "HostedMatch":
        return HostedMatch(replaced(self.metadata, **changes), self.referee, self.position, self.revision)

    def with_seat(self, seat: int, **changes: Any) -> "HostedMatch":
        seats = list(self.metadata.seats)
        seats[seat] = replaced(seats[seat], **changes)
        return self.with_metadata(seats=tuple(seats))

    def with_notice(self) -> "HostedMatch":
        """Raise everyone's version, for a change that is no move."""
        return self.with_metadata(notices=(*self.metadata.notices, self.log_length))

    def marked_seen_by(self, seat: int) -> "HostedMatch":
        return self.with_seat(seat, seen_version=self.version(seat))

    def with_offer_closed(self, outcome: OfferOutcome, by: int | None) -> "HostedMatch":
        """Close the open offer or, without one, the invitation. The versions must have risen already."""
        offer = self.metadata.offer
        closed = StoredClosedOffer(
            subject=OfferSubject(offer.kind) if offer else OfferSubject.MATCH,
            outcome=outcome,
            seat=offer.seat if offer else self.metadata.host,
            by=by,
            versions=tuple(self.version(seat) for seat in range(len(self.seats))),
        )
        return self.with_metadata(offer=None, closed_offer=closed)

    def with_clock_resumed(self, before: "HostedMatch", now: int) -> "HostedMatch":
        """If the clock of `before` was waiting for a bot, go on from there, so the wait costs nobody time."""
        pause = before.clock_pauses_at()
        started_at = self.metadata.started_at
        if pause is None or started_at is None or now - started_at <= pause:
            return self
        if self.has_pending_move:
            # The word check resumes the clock itself, and needs `started_at` to tell how long it took.
            return self
        return self.with_metadata(started_at=now - pause)
