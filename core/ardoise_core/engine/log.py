"""A match's terms and its log. With the seed, they are enough to work out everything else about it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from ardoise_core.engine.shapes import Between, JsonObject, Milliseconds, OmitDefault
from ardoise_core.engine.verdicts import Verdict

SECONDS_PER_MOVE = Between(5, 14 * 24 * 3600)
BANK_SECONDS = Between(5, 30 * 24 * 3600)
INCREMENT_SECONDS = Between(0, 14 * 24 * 3600)


@dataclass(frozen=True, slots=True)
class Bank:
    """Each seat's time for the whole match. It runs while the seat is to act, and running out loses."""

    seconds: Annotated[int, BANK_SECONDS, "What each seat begins with, and the most that it can hold."]
    increment: Annotated[int, INCREMENT_SECONDS, "The seconds that a seat gains as it ends a turn."] = 0


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed before the first move."""

    game: Annotated[str, "The game's id."]
    rules_version: Annotated[int, "The version of that game's rules."]
    options: Annotated[JsonObject, "The game's options. One that is left out has its default."]
    seats: Annotated[int, "How many seats there are."]
    seconds_per_move: Annotated[int | None, SECONDS_PER_MOVE, "Null if untimed, or with a bank."] = None
    bank: Annotated[Bank | None, OmitDefault(), "In place of `secondsPerMove`."] = None
    allows_claims: Annotated[
        bool, OmitDefault(), "Whether a player may claim the win from one who has long been gone."
    ] = False

    @property
    def longest_wait(self) -> int | None:
        """The most seconds that one decision can take, pauses aside. None in an untimed match."""
        return self.bank.seconds if self.bank else self.seconds_per_move


class Cause(StrEnum):
    """What wrote a log entry: a move, the clock, an agreement between the players, or the host."""

    MOVE = "move"
    """A seat's move."""
    TIMER = "timer"
    """A move that the game's own clock played."""
    TIMEOUT = "timeout"
    """A deadline passed."""
    TAKEBACK = "takeback"
    """A seat's last move was undone."""
    DRAW = "draw"
    """The players agreed on a draw."""
    CANCEL = "cancel"
    """The match was called off before it began."""
    EXPIRY = "expiry"
    """Nobody joined, or nobody moved, for too long."""
    ABANDON = "abandon"
    """Every person had left, and the host did not let the bots play on alone."""
    PAUSE = "pause"
    """A seat went on holiday, and every seat's time stands still."""
    RESUME = "resume"
    """A seat came back before its pause had run out."""
    CLAIM = "claim"
    """A seat claimed the win from others that had long been gone."""


@dataclass(frozen=True, slots=True)
class Prelude:
    """The first part of a match, played on a device before the service took it over with a new seed."""

    seed: Annotated[str, "The device's seed, in hexadecimal. Whoever held the device could know it."]
    entries: Annotated[int, Between(0, 2**31 - 1), "How many log entries drew from it."]
    elapsed: Annotated[Milliseconds, "The match's clock at the handover. No deadline runs before it."]


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log."""

    SPARSE: ClassVar[bool] = True

    elapsed: Annotated[Milliseconds, "Milliseconds since the match began."]
    cause: Annotated[Cause, "What wrote this entry."] = Cause.MOVE
    seat: Annotated[int | None, "Who moved, took a move back or claimed."] = None
    move: Annotated[str | None, "The move, in its canonical spelling."] = None
    nonce: Annotated[str | None, "This seat's text, mixed into every draw from here on."] = None
    draws: Annotated[tuple[int, ...], "The dice and other draws that the move called for."] = ()
    verdicts: Annotated[tuple[Verdict, ...], "What the dictionary said."] = ()
    away: Annotated[tuple[int, ...], "The seat that pauses or resumes, or those that a claim puts out."] = ()
    until: Annotated[Milliseconds | None, "When a pause ends at the latest, on the match's clock."] = None
