"""The notation of Lettres sup': the wheel's moves, and those that write, call and mark.

`write CP 1 table; CE1 1 Thomas` fills several cells. `stop`, `pass` and `done` may carry cells in the same
way, so that a client on a slow connection can send its last words and its call in one request.

A move is read without its match, so a cell is any that the ladder `school` has. The rules check the rest.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from ardoise_core import wheel
from ardoise_core.engine import french
from ardoise_core.engine.errors import MalformedMove
from ardoise_core.engine.notation import LONGEST_MOVE, fold
from ardoise_core.games.lettres_sup.ladder import LADDER, RUNGS, Place

LONGEST_WORD = 40

_OTHER_SPELLINGS = {"6EME": "6e", "5EME": "5e", "4EME": "4e", "3EME": "3e", "2NDE": "2de", "1ERE": "1re"}
_RUNGS = {fold(name): rung for name, rung in RUNGS.items()}
_RUNGS |= {spelling: RUNGS[name] for spelling, name in _OTHER_SPELLINGS.items()}
_NUMBER = re.compile("[0-9]{1,2}")


class Verb(StrEnum):
    START = "start"
    WRITE = "write"
    STOP = "stop"
    PASS = "pass"
    DONE = "done"
    ABSTAIN = "abstain"


_VERBS = {verb.name: verb for verb in Verb}


@dataclass(frozen=True, slots=True)
class Word:
    """What is written in a cell."""

    place: Annotated[Place, "A class and the number of one of its cells, as in moves: `CE2 1`."]
    text: Annotated[str, "What is written. To a stranger: the dictionary's spelling, or else `•••`."]

    def __str__(self) -> str:
        return f"{self.place} {self.text}".rstrip()


@dataclass(frozen=True, slots=True)
class SheetMove:
    verb: Verb
    words: tuple[Word, ...] = ()
    """A word with no text empties its cell."""

    def __str__(self) -> str:
        return f"{self.verb} {'; '.join(map(str, self.words))}".rstrip()


@dataclass(frozen=True, slots=True)
class Accept:
    place: Place
    author: int | None = None
    """The seat that wrote the word, with three players or more."""

    def __str__(self) -> str:
        return f"accept {self.place}" if self.author is None else f"accept {self.author} {self.place}"


Move = wheel.WheelMove | SheetMove | Accept


def is_public(move: Move) -> bool:
    """A picked letter may be secret, and a call may carry words. Others learn of both through events only."""
    return move.verb is Verb.START if isinstance(move, SheetMove) else not isinstance(move, wheel.Pick)


_FRENCH = {
    **wheel.FRENCH,
    **french.PASS,
    **french.DONE,
    **french.VOTES,
    "start": "COMMENCER, COMMENCE",
    "write": "ECRIRE, ECRIS",
    "stop": "ARRETER, STOPPER",
}


@french.also_in_french(french.leading_verb(_FRENCH))
def parse(text: str) -> Move:
    first, _, rest = text.partition(" ")
    if fold(first) == "ACCEPT":
        author, _, cell = rest.partition(" ")
        return (
            Accept(_word(cell).place, int(author)) if _NUMBER.fullmatch(author) else Accept(_word(rest).place)
        )
    verb = _VERBS.get(fold(first))
    if verb is None and (turning := wheel.parse(text)):
        return turning
    if verb is None or (verb in (Verb.START, Verb.ABSTAIN) and rest):
        raise MalformedMove("NOT_A_MOVE")
    words = {word.place: word for word in map(_word, filter(str.strip, rest.split(";")))}
    if verb is Verb.WRITE and not words:
        raise MalformedMove("NOT_A_PLACE")
    move = SheetMove(verb, tuple(words[place] for place in sorted(words)))
    # The log keeps the canonical spelling, which must be short enough to be played again.
    if len(words) > 1 and len(str(move)) > LONGEST_MOVE:
        raise MalformedMove("MOVE_TOO_LONG", most=LONGEST_MOVE)
    return move


def _word(text: str) -> Word:
    name, _, rest = text.strip().partition(" ")
    number, _, written = rest.partition(" ")
    if not _NUMBER.fullmatch(number):
        raise MalformedMove("NOT_A_PLACE")
    rung = _RUNGS.get(fold(name))
    if rung is None:
        raise MalformedMove("NO_SUCH_CLASS", name=name, classes=list(RUNGS))
    if not 1 <= int(number) <= len(LADDER[rung].categories):
        raise MalformedMove("NO_SUCH_CELL", name=LADDER[rung].name, number=int(number))
    if len(written) > LONGEST_WORD:
        raise MalformedMove("WORD_TOO_LONG", most=LONGEST_WORD)
    return Word(Place(rung, int(number)), written)
