"""The game contract: a few pure functions over immutable state, and the traits a game declares."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Annotated, Any, Generic, TypeVar

from ardoise_core.engine.codec import encode_defaults
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.free_text import FreeText
from ardoise_core.engine.head_start import Amounts, HeadStart
from ardoise_core.engine.languages import Language
from ardoise_core.engine.sentences import sentence
from ardoise_core.engine.verdicts import PLAYABLE, Judge, OverruledWord, Verdict

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")

_EARLIER_VERSION_SUFFIX = re.compile(r"\.v[0-9]+$")


class Trait(StrEnum):
    """What sets a game apart, for clients and for the tests that run on every game."""

    HIDDEN = "hidden"
    """Seats have secrets."""
    CHANCE = "chance"
    """Dice or other draws play a part."""
    WORDS = "words"
    """A dictionary judges moves."""
    SIMULTANEOUS = "simultaneous"
    """Several seats may be to act at once."""


class Context:
    """All that a move may depend on besides the state: the time, the dice and the dictionary."""

    __slots__ = ("_judge", "dice", "elapsed", "verdicts")

    def __init__(self, elapsed: int, dice: Dice, judge: Judge) -> None:
        self.elapsed = elapsed
        self.dice = dice
        self.verdicts: list[Verdict] = []
        self._judge = judge

    def check(self, language: Language, word: str, use: str = PLAYABLE) -> Verdict:
        """Ask the dictionary. Online this sends the move to a worker, so check everything else first."""
        self.verdicts.append(self._judge(language, word, use))
        return self.verdicts[-1]

    def require_playable(self, language: Language, word: str, *, counts_conjugated: bool = False) -> None:
        verdict = self.check(language, word)
        if not verdict.counts(conjugated=counts_conjugated):
            raise IllegalMove(f"WORD_{verdict.finding.name}", word=word)


@dataclass(frozen=True, slots=True)
class Whisper:
    """An event for one seat alone. Any other event is for everyone, spectators included."""

    seat: int
    event: object


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    """The result of a move. Whoever's view changed must be told by at least one event."""

    state: StateT
    events: tuple[object, ...]
    advances: bool = True
    """False for a move that leaves its seat facing the same decision. It does not count to the move limit."""
    interrupts: tuple[int, ...] = ()
    """Seats whose turn token stays valid, but whose bot must drop the move that it was waiting to play."""


@dataclass(frozen=True, slots=True)
class Timer:
    """When `duration` ms have passed after `since` on the match's clock, `move` is played for `seat`."""

    seat: int
    since: int
    duration: int
    move: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended."""

    scores: Annotated[tuple[int, ...], "By seat."]
    winners: Annotated[tuple[int, ...], "Seats. Empty after a draw or a void match."]
    reason: Annotated[str, "A stable code, such as RESIGNED or FLEET_SUNK."]


COMMON_END_REASONS = (
    "ABANDONED",
    "CANCELLED",
    "CLAIMED",
    "DRAW_AGREED",
    "EXPIRED",
    "MOVE_LIMIT",
    "RESIGNED",
    "TIMED_OUT",
    "VOID",
)
"""The reasons that the referee gives, in any game."""


def sole_leader(scores: tuple[int, ...], among: Collection[int]) -> tuple[int, ...]:
    """The seat with the best score, or nobody when it is shared."""
    leaders = all_leaders(scores, among)
    return leaders if len(leaders) == 1 else ()


def all_leaders(scores: tuple[int, ...], among: Collection[int]) -> tuple[int, ...]:
    best = max(scores[seat] for seat in among)
    return tuple(seat for seat in sorted(among) if scores[seat] == best)


def best_seats(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The winners by score. A tie between two seats is a draw. With more seats, the best share the win."""
    leaders = sole_leader if len(scores) == 2 else all_leaders
    return leaders(scores, range(len(scores)))


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT, MoveT, ViewT]):
    """One game, under one version of its rules. docs/contributing/adding-a-game.md explains each part."""

    id: str
    rules_version: int = 1
    bot_module: str = "bot"
    """The bot that fits these rules, as a module of the game's package, such as `v1.bot`."""
    coach_module: str = "coach"
    """The coach that fits these rules, named in the same way."""
    seats: tuple[int, ...] = (2,)
    traits: frozenset[Trait] = frozenset()

    options_type: type
    state_type: type
    view_type: type
    event_types: tuple[type, ...]

    setup: Callable[[OptionsT, int, Dice], StateT]
    to_act: Callable[[StateT], tuple[int, ...]]
    parse: Callable[[str], MoveT]
    """Reads tidied text. `str(move)` is the canonical spelling."""
    legal: Callable[[StateT, int], Iterable[MoveT]]
    apply: Callable[[StateT, int, MoveT, Context], Step[StateT]]
    view: Callable[[StateT, int | None], ViewT]
    scores: Callable[[StateT], tuple[int, ...]]
    """Everyone sees them, so they follow from public facts only."""
    outcome: Callable[[StateT], Outcome | None]
    end_reasons: tuple[str, ...] = ()
    """Each `reason` that `outcome` may give, for the APIs to list."""

    has_unlisted_moves: Callable[[StateT], bool] = lambda state: False
    """True where `legal` leaves moves out, such as words or fleets, so that its only move is not forced."""
    standing_order: Callable[[StateT, int, int], MoveT | None] | None = None
    """Declares that a player may leave a number, the limit, and have their moves played for them.

    Given the state, the seat and the limit, it gives that seat's next move, or None where the order does not
    apply. It is also asked about a seat that is not to act. The move must not need the dictionary.
    """
    bid_within: Callable[[StateT, int, int], MoveT | None] | None = None
    """A standing order whose limit is a maximum bid. The referee uses it if `standing_order` is None."""
    is_even: Callable[[OptionsT], bool] = lambda options: True
    """False for options that favour one seat too much for a rated match."""
    options_for_strangers: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The option values, as JSON, without which a player could show a stranger words of their own."""
    timers: Callable[[StateT], tuple[Timer, ...]] = lambda state: ()
    keeps_own_time: bool = False
    """True if the match's time for a move does not apply while one of the game's timers runs."""
    waits_on_timer: Callable[[StateT, int], bool] = lambda state, seat: True
    """With `keeps_own_time`, False for a seat whose time for a move runs although another's timer does."""
    stage: Callable[[StateT], Hashable] = lambda state: None
    """Changes when a seat that was to act, and still is, faces a new decision because another seat moved."""
    is_public: Callable[[MoveT], bool] = lambda move: False
    """In a game with hidden information, whether everyone may read this move's text as it is played."""
    reveal: Callable[[StateT, int], ViewT] | None = None
    """In a game with hidden information, a seat's view with every secret shown, for the review."""
    free_text: FreeText[StateT, MoveT] | None = None
    """In a game whose moves carry text that a player makes up, how it is masked for strangers."""
    overruled_words: Callable[[StateT, object], Iterable[OverruledWord]] | None = None
    """Given the state after a move and one of its events, the refused words that the players let count."""
    redraw: Callable[[StateT, int, MoveT, Random], MoveT | None] | None = None
    """Given the state after a seat's move: another move, if the dice drew a word that an amendment removed.

    A host plays and logs that one instead, so a replay needs no amendments.
    """
    leaders: Callable[[tuple[int, ...], Collection[int]], tuple[int, ...]] = sole_leader
    """Who wins on these scores, among these seats, when the referee has to decide a match of one or two."""
    rank_keys: Callable[[StateT], tuple[tuple[int, ...], ...]] | None = None
    """By seat, what ranks three or more seats if their scores do not. The higher tuple is ahead."""
    out_seats: Callable[[StateT], Collection[int]] = lambda state: ()
    """The seats that the rules have put out of a match that goes on. `rank_keys` must put them last."""
    head_starts: Amounts | None = None
    """What each size of head start gives, in a game whose options have `head_start` and `head_start_seat`."""

    @property
    def package(self) -> str:
        """The game's folder, with its sentences and rules pages. It is the same for every rules version."""
        return _EARLIER_VERSION_SUFFIX.sub("", self.state_type.__module__.rpartition(".")[0])

    def name(self, language: str) -> str:
        return sentence(self.package, "messages", "name", language)

    def describe_head_start(self, size: HeadStart, language: str) -> str:
        """What a head start of this size gives, such as "10 écus more". The game must have one."""
        words = sentence(self.package, "messages", f"head_start_{size}", language)
        return words.format(amount=getattr(self.head_starts, size))

    def is_fit_for_strangers(self, options: Mapping[str, Any]) -> bool:
        """Whether the options of a match's terms include all of `options_for_strangers`."""
        defaults = encode_defaults(self.options_type)
        return all(
            options.get(key, defaults[key]) == value for key, value in self.options_for_strangers.items()
        )


AnyGame = Game[Any, Any, Any, Any]
