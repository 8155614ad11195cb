"""The rules of Message secret."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Annotated

from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, sole_leader
from ardoise_core.engine.head_start import (
    Amounts,
    HeadStart,
    HeadStartSeat,
    HeadStartSize,
    head_start_of,
)
from ardoise_core.engine.languages import Language
from ardoise_core.engine.shapes import Between, OmitDefault
from ardoise_core.engine.verdicts import FORM, Finding
from ardoise_core.games.message_secret.moves import Ask, Guess, Message, Move, RandomMessage, letters_in
from ardoise_core.games.message_secret.offers import draw_offers, move_for
from ardoise_core.games.message_secret.sentences import compose

BOXES = 8
HEAD_STARTS = Amounts(0, 1, 2)
"""Free boxes, which come before the eight and do not count. The small head start only wins a tie."""
FEWEST_WORDS, MOST_WORDS = 3, 10
FEWEST_LETTERS, MOST_LETTERS = 15, 48

Symbol = Annotated[int, Between(0, 25)]


@dataclass(frozen=True, slots=True)
class Options:
    """The options of Message secret."""

    language: Annotated[Language, "The language of the messages."] = Language.FR
    our_sentences: Annotated[
        bool, OmitDefault(), "The coder does not write, but picks one of four sentences that the dice draw."
    ] = False
    head_start: HeadStartSize = None
    head_start_seat: HeadStartSeat = 0


@dataclass(frozen=True, slots=True)
class Coded:
    """The coder's message is ready to be decoded."""

    seat: Annotated[int, "The seat concerned."]


@dataclass(frozen=True, slots=True)
class Answered:
    """The decoder asked for the symbol of a letter, and ticked a box."""

    letter: Annotated[str, "A capital, from A to Z. With `ourSentences`, a stranger gets •••."]
    symbol: Annotated[Symbol, "The symbol that stands for that letter."]
    count: Annotated[int, "How many times the symbol is in the message."]


@dataclass(frozen=True, slots=True)
class Proposed:
    """The decoder proposed a sentence, and ticked a box."""

    sentence: Annotated[str, "What was proposed. With `ourSentences`, a stranger gets ••• for a wrong one."]
    is_right: Annotated[bool, "Whether it was the message."]


@dataclass(frozen=True, slots=True)
class Revealed:
    """The message is no longer a secret: it was found, or the last box was ticked."""

    message: Annotated[str, "The sentence, in the clear."]


@dataclass(frozen=True, slots=True)
class Round:
    message: str
    key: str
    """The letter that each symbol stands for."""
    ticks: tuple[Answered | Proposed, ...] = ()
    free_boxes: Annotated[int, OmitDefault()] = 0

    @property
    def is_found(self) -> bool:
        return any(isinstance(tick, Proposed) and tick.is_right for tick in self.ticks[-1:])

    @property
    def is_over(self) -> bool:
        return self.is_found or len(self.ticks) == self.free_boxes + BOXES

    @property
    def asked(self) -> set[str]:
        return {self.key[tick.symbol] for tick in self.ticks if isinstance(tick, Answered)}


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    inspirations: tuple[int, ...]
    """By seat, a secret number from which its suggested sentences follow."""
    rounds: tuple[Round, ...] = ()
    """By the seat that coded."""
    offers: Annotated[tuple[tuple[str, ...], ...], OmitDefault()] = ()
    """With our sentences: by seat, those that it may pick from. They are its secret."""


def setup(options: Options, seats: int, dice: Dice) -> State:
    if options.our_sentences:
        return State(options, inspirations=(), offers=draw_offers(options.language, seats, dice))
    return State(options, tuple(dice.draw(f"suggestions/{seat}", 0, 2**31 - 1) for seat in range(seats)))


def is_coding(state: State) -> bool:
    return not state.rounds or (len(state.rounds) == 1 and state.rounds[0].is_found)


def to_act(state: State) -> tuple[int, ...]:
    """Seat 0 codes, seat 1 decodes and then codes, and seat 0 decodes."""
    return (len(state.rounds) % 2,)


def legal(state: State, seat: int) -> list[Move]:
    if is_coding(state):
        offered = state.offers[seat] if state.options.our_sentences else ()
        return [*map(move_for, offered), RandomMessage()]
    asked = state.rounds[-1].asked
    return [Ask(letter) for letter in ascii_uppercase if letter not in asked]


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    if isinstance(move, Message | RandomMessage):
        if not is_coding(state):
            raise IllegalMove("DECODE_FIRST")
        language = state.options.language
        if state.options.our_sentences:
            message = picked(move, state.offers[seat], context.dice, f"message/{seat}")
        elif isinstance(move, Message):
            message = inspected(move.sentence, language, context)
        else:
            message = compose(language, lambda choices: context.dice.pick(f"message/{seat}", choices))
        free_boxes = head_start_of(1 - seat, state.options, HEAD_STARTS)
        coded = Round(message, draw_key(message, context.dice, f"key/{seat}"), free_boxes=free_boxes)
        return Step(replace(state, rounds=(*state.rounds, coded)), (Coded(seat),))

    if is_coding(state):
        raise IllegalMove("CODE_FIRST")
    *earlier, current = state.rounds
    tick = propose(current, move.sentence) if isinstance(move, Guess) else ask(current, move.letter)
    current = replace(current, ticks=(*current.ticks, tick))
    events = (tick, Revealed(current.message)) if current.is_over else (tick,)
    return Step(replace(state, rounds=(*earlier, current)), events)


def picked(move: Message | RandomMessage, offered: tuple[str, ...], dice: Dice, stream: str) -> str:
    """Only the letters count, so the message always has our spelling."""
    if isinstance(move, RandomMessage):
        return move_for(dice.pick(stream, offered)).sentence
    for sentence in offered:
        if letters_in(sentence) == letters_in(move.sentence):
            return move_for(sentence).sentence
    raise IllegalMove("NOT_OFFERED")


def inspected(message: str, language: Language, context: Context) -> str:
    words, letters = message.split(), len(letters_in(message))
    if len(words) < FEWEST_WORDS:
        raise IllegalMove("TOO_FEW_WORDS", count=len(words), fewest=FEWEST_WORDS)
    if len(words) > MOST_WORDS:
        raise IllegalMove("TOO_MANY_WORDS", count=len(words), most=MOST_WORDS)
    if letters < FEWEST_LETTERS:
        raise IllegalMove("TOO_FEW_LETTERS", count=letters, fewest=FEWEST_LETTERS)
    if letters > MOST_LETTERS:
        raise IllegalMove("TOO_MANY_LETTERS", count=letters, most=MOST_LETTERS)
    for word in dict.fromkeys(words):
        finding = context.check(language, word, FORM).finding
        if finding is Finding.ABBREVIATION:
            raise IllegalMove("WORD_ABBREVIATION", word=word.upper())
        if finding is not Finding.ACCEPTED:
            raise IllegalMove("WORD_UNKNOWN", word=word.upper())
    return message


def draw_key(message: str, dice: Dice, stream: str) -> str:
    """Letters draw their symbols in the order in which they first come in the message.

    So the symbols shown follow from the dice and from which letters repeat, and never from what they are.
    """
    key, free = [""] * len(ascii_uppercase), list(range(len(ascii_uppercase)))
    for letter in dict.fromkeys(letters_in(message) + ascii_uppercase):
        key[free.pop(dice.draw(stream, 0, len(free) - 1))] = letter
    return "".join(key)


def ask(current: Round, letter: str) -> Answered:
    if letter in current.asked:
        raise IllegalMove("ALREADY_ASKED", letter=letter)
    return Answered(letter, current.key.index(letter), letters_in(current.message).count(letter))


def propose(current: Round, sentence: str) -> Proposed:
    proposed, hidden = letters_in(sentence), letters_in(current.message)
    if len(proposed) != len(hidden):
        raise IllegalMove("WRONG_LENGTH", count=len(proposed), expected=len(hidden))
    return Proposed(sentence, proposed == hidden)


def scores(state: State) -> tuple[int, ...]:
    """Each seat's ticks, which it got on the other's message. Those in free boxes do not count."""
    ticks = [max(0, len(each.ticks) - each.free_boxes) for each in state.rounds] + [0, 0]
    return ticks[1], ticks[0]


def fewest_ticks(ticks: tuple[int, ...], among: Collection[int]) -> tuple[int, ...]:
    return sole_leader(tuple(-count for count in ticks), among)


def outcome(state: State) -> Outcome | None:
    if is_coding(state) or not state.rounds[-1].is_over:
        return None
    if not state.rounds[-1].is_found:
        return Outcome(scores(state), (len(state.rounds) - 1,), "BOXES_FULL")
    winners = fewest_ticks(scores(state), (0, 1))
    if not winners and state.options.head_start is HeadStart.SMALL:
        return Outcome(scores(state), (state.options.head_start_seat,), "HEAD_START_WINS_TIE")
    return Outcome(scores(state), winners, "BOTH_FOUND")
