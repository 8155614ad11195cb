"""Where a match of Lettres sup' stands."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from ardoise_core.engine.head_start import HeadStartSeat, HeadStartSize
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import Between, OmitDefault, Sized
from ardoise_core.games.lettres_sup.ladder import PLACES, SCHOOL, Ladder, Place, ladder_of
from ardoise_core.games.lettres_sup.marking import Answer, Mark, MarkedSheet, marked
from ardoise_core.games.lettres_sup.moves import Word
from ardoise_core.wheel import Wheel
from ardoise_core.words import Category

SEATS = (0, 1)
"""Those of a match of two. `State.seats` answers for any."""


class Pace(StrEnum):
    """Everyone writes at once, or each alone against the clock."""

    RACE = "race"
    """Everyone writes at once."""
    TURNS = "turns"
    """Each writes alone, against the clock."""


class LadderKind(StrEnum):
    """What is made of the categories: those of the option `categories`, or else the seventeen of school."""

    SCHOOL = "school"
    """All of them, in order."""
    SHORT = "short"
    """The first five, for a match of about three minutes."""
    SHUFFLED = "shuffled"
    """All of them, in an order that the dice draw."""


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Lettres sup'."""

    language: Annotated[Language, "The language of the words."] = Language.FR
    pace: Annotated[
        Pace,
        "`turns` suits one shared device, and correspondence. The app chooses it for both. "
        "The API does not, so ask for it with a day or more for a move.",
    ] = Pace.RACE
    seconds: Annotated[int, Between(5, 300), "The time to write a sheet in `turns`."] = 60
    ladder: Annotated[LadderKind, OmitDefault(), "The whole ladder, a short one or a shuffled one."] = (
        LadderKind.SCHOOL
    )
    categories: Annotated[
        tuple[Category, ...] | None,
        Sized(1, len(PLACES)),
        OmitDefault(),
        "A ladder of one's own: a word for each, from the lowest class. Null for those of school.",
    ] = None
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


class Phase(StrEnum):
    """Drawing a letter, writing, the 3 seconds after Stop in a race, marking, or the end."""

    DRAWING = "drawing"
    """A letter is to be drawn."""
    WRITING = "writing"
    """Sheets are being written."""
    CLOSING = "closing"
    """What was typed before Stop, or before the pass that dropped the letter, may still be sent."""
    MARKING = "marking"
    """Refused words may be accepted."""
    OVER = "over"
    """The match has ended."""


class Call(StrEnum):
    """What a player said to end a letter. The clock passes for whoever runs out of time."""

    STOP = "stop"
    """Ends the letter."""
    PASS = "pass"
    """Offers a new letter."""


@dataclass(frozen=True, slots=True)
class Sheet:
    kept: tuple[Answer, ...] = ()
    """The words of the classes passed. Everything else is about the current letter."""
    words: tuple[Word, ...] = ()
    writes: int = 0
    opened_at: int | None = None
    call: Call | None = None
    took: int = 0
    """From opening the sheet to the call."""
    is_handed_in: bool = False


@dataclass(frozen=True, slots=True)
class Marking:
    """Every sheet of one letter."""

    letter: Annotated[str, "A capital, from A to Z."]
    sheets: Annotated[tuple[MarkedSheet, ...], "By seat."]


@dataclass(frozen=True, slots=True)
class Ballot:
    """The vote on a word that the dictionary refused."""

    author: Annotated[int, "The seat that wrote it."]
    place: Annotated[Place, "Its cell."]
    accepted_by: Annotated[tuple[int, ...], "The seats that accept it, in the order in which they said so."]
    needed: Annotated[int, "How many must. It falls as seats abstain."]
    is_open: Annotated[bool, "False once the word is accepted, or can no longer be."]


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    wheel: Wheel
    phase: Phase = Phase.DRAWING
    since: int = 0
    """When the phase began, or the wheel landed on a +."""
    drawer: int = 0
    sheets: tuple[Sheet, ...] = (Sheet(), Sheet())
    marking: Marking | None = None
    """The latest, which stays to be read while the next letter is played."""
    markers: tuple[int, ...] = ()
    """Who may still accept a word."""
    categories: Annotated[tuple[str, ...], OmitDefault()] = ()
    """One for each cell of the ladder. Empty for the ladder of school."""
    ballots: Annotated[tuple[Ballot, ...], OmitDefault()] = ()
    """While three or more are marking."""
    abstainers: Annotated[tuple[int, ...], OmitDefault()] = ()

    @property
    def is_race(self) -> bool:
        return self.options.pace is Pace.RACE

    @property
    def is_for_two(self) -> bool:
        return len(self.sheets) == len(SEATS)

    @property
    def seats(self) -> range:
        return range(len(self.sheets))

    @property
    def seats_from_drawer(self) -> tuple[int, ...]:
        return (*self.seats[self.drawer :], *self.seats[: self.drawer])

    @property
    def ladder(self) -> Ladder:
        return ladder_of(self.categories) if self.categories else SCHOOL

    def with_sheet(self, seat: int, sheet: Sheet) -> "State":
        return replace(self, sheets=(*self.sheets[:seat], sheet, *self.sheets[seat + 1 :]))

    def without_marker(self, seat: int) -> "State":
        return replace(self, markers=tuple(marker for marker in self.markers if marker != seat))

    def with_accepted(self, author: int, place: Place) -> "State":
        """The author's sheet is marked again, with this word as a good one."""
        assert self.marking is not None
        sheets = list(self.marking.sheets)
        answers = (
            replace(answer, mark=Mark.ACCEPTED) if answer.place == place else answer
            for answer in sheets[author].answers
        )
        sheets[author] = marked(
            self.sheets[author].kept, answers, has_stopped_blank=False, ladder=self.ladder
        )
        return replace(self, marking=replace(self.marking, sheets=tuple(sheets)))


def to_act(state: State) -> tuple[int, ...]:
    if state.phase is Phase.DRAWING:
        return (state.drawer,)
    if state.phase in (Phase.MARKING, Phase.OVER):
        return state.markers
    if state.is_race:
        return tuple(seat for seat in state.seats if not state.sheets[seat].is_handed_in)
    # Three or more each write in their own time. A shared device goes round in this order.
    writers = tuple(seat for seat in state.seats_from_drawer if not state.sheets[seat].is_handed_in)
    return writers[:1] if state.is_for_two else writers
