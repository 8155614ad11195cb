"""What a game's `puzzle.py` implements: one `KIND`. docs/contributing/puzzles.md explains each part."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from importlib import import_module
from random import Random
from typing import Any, Generic

from ardoise_core import games
from ardoise_core.bots.contract import Level
from ardoise_core.engine.errors import plain_facts, spoken
from ardoise_core.engine.game import StateT
from ardoise_core.engine.languages import Language
from ardoise_core.engine.sentences import phrasebook, sentence
from ardoise_core.engine.shapes import JsonObject

TIME_UP = "time"
"""The move that ends a puzzle against the clock. The player's device keeps the time, and sends it."""


class Grade(IntEnum):
    """How hard a puzzle is. The first suits a seven-year-old."""

    FIRST = 1
    SECOND = 2
    THIRD = 3


class Status(StrEnum):
    PLAYING = "playing"
    SOLVED = "solved"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Draft:
    """What a generator makes, and a line of the calendar holds."""

    position: str
    """One short line of text, with all that the puzzle needs to stay the same under other bots or words."""
    par: int
    """The best score that exists, or else master's on the same draws."""
    target: int
    """The score that solves the puzzle. It is the par, or kinder."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    game: str
    grade: Grade
    language: Language
    position: str
    par: int
    target: int


@dataclass(frozen=True, slots=True)
class Remark:
    """A key of the game's `puzzle.<language>.json`, with the values of that sentence."""

    key: str
    facts: JsonObject = field(default_factory=dict)

    @classmethod
    def of(cls, key: str, /, **facts: object) -> "Remark":
        """A board points at the facts named `cell`, `cells`, `room` and `place`."""
        return cls(key, plain_facts(facts))

    def sentence(self, game: str, language: str) -> str:
        """A fact that is itself a key of the file is translated too."""
        package = games.load(game).package
        facts = dict(self.facts)
        for name, fact in self.facts.items():
            if isinstance(fact, str) and fact in phrasebook(package, "puzzle"):
                facts[name] = sentence(package, "puzzle", fact, language)
        return spoken(sentence(package, "puzzle", self.key, language), facts)


@dataclass(frozen=True, slots=True)
class Scene:
    """A puzzle as the player sees it at one moment."""

    view: Any
    """In the game's own view type, so that its board draws it."""
    legal_moves: tuple[str, ...]
    score: int
    status: Status = Status.PLAYING
    remark: Remark | None = None
    """What the last move led to. A finished puzzle always has one, and a failed one says why."""
    seat: int = 0
    """The player's seat in the view."""
    scores: tuple[int, ...] = (0, 0)
    """The game's own scores, one for each seat of the view."""


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[StateT]):
    """One game's kind of puzzle. Every function is pure, and reads no clock."""

    version: int = 1
    """Raise it when `make` gives another puzzle for the same seed. The calendar does not depend on it."""
    is_proved: bool
    """True if a solver proves that nothing beats the par. Otherwise the par is master's score."""
    is_lower_better: bool = False

    make: Callable[[Random, Grade, Language], Draft]
    goal: Callable[[Puzzle], Remark]
    start: Callable[[Puzzle], StateT]
    play: Callable[[Puzzle, StateT, str], Sequence[StateT]]
    """The state after the move, then after each reply to it. The text is tidied. It may raise a `Refusal`."""
    show: Callable[[Puzzle, StateT], Scene]
    solution: Callable[[Puzzle], Sequence[str]]
    """Moves that reach the par."""

    seconds: Callable[[Puzzle], int | None] = lambda puzzle: None
    """The time allowed, in a puzzle against the clock. `play` must then take `TIME_UP`."""
    bot_move: Callable[[Puzzle, StateT, Level, Random], str] | None = None
    """How a bot plays it, to measure the grades. By default, the game's bot is shown the scene."""
    draw_position: Callable[[Random, Grade], str] | None = None
    """Where the par takes long to set: a position with no par, which can be shown meanwhile.

    Given the same random stream as `make`, it must lead to the same first scene.
    """
    make_from_code: Callable[[str], Draft] | None = None
    """Where a player can send a position to a friend: its puzzle. It raises ValueError for any other text."""
    position_of_code: Callable[[str], str] | None = None
    """As `draw_position`, for a position that was sent. It raises ValueError for any other text."""


AnyKind = Kind[Any]


def kind_of(game: str) -> AnyKind:
    kind: AnyKind = import_module(f"{games.load(game).package}.puzzle").KIND
    return kind


def name_of(game: str, language: str) -> str:
    """What the game's kind of puzzle is called."""
    return sentence(games.load(game).package, "puzzle", "name", language)
