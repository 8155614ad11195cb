"""The core as the phone calls it: JSON text in, JSON text out, one request at a time.

The phone keeps the record, which is the save, and the clock. A request carries the record, so two tabs or
a restarted worker can never be out of step with what is stored.
"""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.bots.bout import move_of
from ardoise_core.bots.contract import BotMove, Level, require_turn
from ardoise_core.coaching.hints import Hint, advice_for, hint_of
from ardoise_core.coaching.review import (
    MOST_FRAMES,
    Reel,
    Review,
    reel_of,
    remarks_on,
    require_end,
    review_of,
)
from ardoise_core.engine.codec import Misfit, decode, dump_json, encode, load_json
from ardoise_core.engine.dice import read_seed
from ardoise_core.engine.errors import BadTerms, Refusal
from ardoise_core.engine.languages import FALLBACK_LANGUAGE
from ardoise_core.engine.match import Match
from ardoise_core.engine.record import read_record, record_of, verify, write_record
from ardoise_core.engine.shapes import Between, JsonObject
from ardoise_core.engine.sight import Sight
from ardoise_core.engine.takeback import move_count, undoers
from ardoise_core.puzzles.device_actions import PuzzleAction, PuzzleActions, PuzzleResult


@dataclass(frozen=True, slots=True)
class Start:
    """Begin a match."""

    game: str
    options: JsonObject
    players: Annotated[tuple[str, ...], "A name for each seat."]
    seed: Annotated[str, "32 random bytes, in hexadecimal."]


@dataclass(frozen=True, slots=True)
class Resume:
    """Open a save, and run its timers up to `elapsed`."""

    record: str
    elapsed: int


@dataclass(frozen=True, slots=True)
class Play:
    """Play a move."""

    record: str
    seat: int
    move: str
    elapsed: int


@dataclass(frozen=True, slots=True)
class Think:
    """Ask a bot for its move, without playing it."""

    record: str
    seat: int
    level: Annotated[Level | None, "Null picks any listed move, for when the bot has failed or overrun."]


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back a seat's last move, and whatever was played after it."""

    record: str
    seat: int
    elapsed: int


@dataclass(frozen=True, slots=True)
class Abandon:
    """End a match in which only bots are left."""

    record: str
    elapsed: int


@dataclass(frozen=True, slots=True)
class Advise:
    """Ask for a hint."""

    record: str
    seat: int


@dataclass(frozen=True, slots=True)
class Rewind:
    """Ask for some steps of a finished match, with their secrets shown."""

    record: str
    seat: int
    first: Annotated[int, Between(0, 2**31 - 1)]
    count: Annotated[int, Between(1, MOST_FRAMES)]


@dataclass(frozen=True, slots=True)
class Assess:
    """Ask for the turning points of a finished match."""

    record: str


Action = Start | Resume | Play | Think | Undo | Advise | Rewind | Assess | Abandon


@dataclass(frozen=True, slots=True)
class Request:
    """What the phone asks of the core."""

    language: Annotated[str, "The interface language, such as fr. English stands in for a missing sentence."]
    action: Action | PuzzleAction


@dataclass(frozen=True, slots=True)
class Saved:
    """A match to store, and what to show of it."""

    record: Annotated[str, "The save. It holds every secret."]
    seats: Annotated[tuple[Sight, ...], "What each seat may see."]
    spectator: Annotated[Sight, "What everyone may see."]
    left: Annotated[tuple[int, ...], "Seats that resigned. If the match goes on, a medium bot plays them."]
    alarm: Annotated[int | None, "When to resume again so that a timer runs, on the match's clock."]
    undoers: Annotated[
        tuple[int, ...], "Seats that may take a move back, the one that moved last first."
    ] = ()
    move_count: Annotated[int, "How many moves the seats have made, less those taken back."] = 0


@dataclass(frozen=True, slots=True)
class Refused:
    """Why nothing changed."""

    code: str
    detail: Annotated[str, "A sentence in the language of the request."]
    facts: JsonObject


@dataclass(frozen=True, slots=True)
class Reply:
    """What the core answers."""

    result: Saved | BotMove | Hint | Reel | Review | Refused | PuzzleResult


class Device:
    def __init__(self) -> None:
        # The last record written, so that the next move need not replay it.
        self._latest: tuple[str, Match, tuple[str, ...]] | None = None
        self._puzzles = PuzzleActions()

    def answer(self, request: str) -> str:
        language = FALLBACK_LANGUAGE
        try:
            asked = _read_request(request)
            language = asked.language
            if isinstance(asked.action, PuzzleAction):
                reply = Reply(self._puzzles.carry_out(asked.action, language))
            else:
                reply = Reply(self._carry_out(asked.action, language))
        except Refusal as refusal:
            reply = Reply(Refused(refusal.code, refusal.sentence(language), refusal.facts))
        return dump_json(encode(reply))

    def _carry_out(self, action: Action, language: str) -> Saved | BotMove | Hint | Reel | Review:
        if isinstance(action, Start):
            seed = read_seed(action.seed)
            match = Match.start(action.game, action.options, seats=len(action.players), seed=seed)
            return self._save(match, action.players)
        match, players = self._open(action.record)
        referee, position = match.referee, match.position
        match action:
            case Resume():
                return self._save(match.at(action.elapsed), players)
            case Play():
                return self._save(match.play(action.seat, action.move, elapsed=action.elapsed), players)
            case Undo():
                return self._save(match.take_back(action.seat, elapsed=action.elapsed), players)
            case Abandon():
                return self._save(match.abandon(elapsed=action.elapsed), players)
            case Think():
                require_turn(position, action.seat)
                return move_of(match, action.seat, action.level)
            case Advise():
                return hint_of(referee.game, advice_for(referee, position, action.seat), language)
            case Rewind():
                require_end(position)
                return reel_of(referee, match.log, action.seat, action.first, action.count)
            case Assess():
                require_end(position)
                return review_of(referee.game, remarks_on(referee, match.log), language)

    def _open(self, text: str) -> tuple[Match, tuple[str, ...]]:
        if self._latest is None or self._latest[0] != text:
            record = read_record(text)
            self._latest = text, verify(record), record.players
        return self._latest[1:]

    def _save(self, match: Match, players: tuple[str, ...]) -> Saved:
        record = record_of(match, players)
        text = write_record(record)
        self._latest = text, match, players
        seats = match.position.notes.seats
        return Saved(
            record=text,
            seats=tuple(match.sight(seat) for seat in range(len(seats))),
            spectator=match.sight(),
            left=tuple(seat for seat, notes in enumerate(seats) if notes.has_left),
            alarm=match.referee.alarm(match.position),
            undoers=undoers(match.position, record.log),
            move_count=move_count(record.log),
        )


def _read_request(text: str) -> Request:
    try:
        return decode(Request, load_json(text))
    except Misfit as misfit:
        raise misfit.as_refusal(BadTerms, "request") from None
