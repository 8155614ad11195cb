"""How a game declares the text that its players make up, and what strangers are shown in its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ardoise_core.engine.log import Entry

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")

BLOT = "•••"
"""Stands for a text that is not shown."""

Seats = frozenset[int]
NOBODY: Seats = frozenset()


def blotted(text: str) -> str:
    """A dot for each letter, where the board needs the length of what it does not show."""
    return BLOT[0] * len(text)


@dataclass(frozen=True, slots=True)
class Logged(Generic[StateT, MoveT]):
    """A log entry, with the state that it led to."""

    entry: Entry
    move: MoveT | None
    """None unless the entry is one of the game's own moves."""
    state: StateT


@dataclass(frozen=True, kw_only=True)
class FreeText(Generic[StateT, MoveT]):
    """Each function replaces whatever is not on a list of allowed things. `Seats` are those to be masked.

    A logged verdict proves nothing, since anyone can write a record and import it.
    """

    mask_state: Callable[[StateT, Seats], StateT]
    """Views, legal moves and hints are built from the result."""
    mask_move: Callable[[StateT, int, MoveT], MoveT]
    """Given the state after a move, its seat and the move. It is asked only about a masked seat."""
    mask_event: Callable[[StateT, int, Any, Seats], object]
    """Given the state after a move, its seat and one of its events. It is asked about every seat's moves."""
    mask_log: Callable[[Sequence[Logged[StateT, MoveT]], Seats], Sequence[Entry]] | None = None
    """A log that replays with the same dice and outcome, for a record. By default, `mask_move` gives it."""
    load_lists: Callable[[], None] = lambda: None
    """Reads now whatever files the masks need. A server calls it before it takes requests."""
    applies: Callable[[Any], bool] = lambda options: True
    """False for options under which there is no such text, or reading each other's is the game."""
